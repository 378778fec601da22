import type { Intent } from '../../../src-shared/views/foe';
import { type FightAction, guardedDamage, moveOf, statusHarms } from '../../core/combat';
import { sum } from '../../core/foundation';
import { defenceOf } from '../../core/run/fight/hero-turn';
import type { PerceivedFight } from '../perceived-fight';
import type { Telling } from '../telling';
import { worstHarm } from './risks';

/** A turn of a fight, as the player is told it. */
export interface Standoff extends Telling {
  readonly fight: PerceivedFight;
  readonly intent: Intent;
}

/** The most that this turn can cost a hero who leaves the monster standing. `pause` is a turn spent on an item or on flight. */
export function worstTurnHarm(
  { run, content, fight, intent }: Standoff,
  action: FightAction | 'pause',
): number {
  const isBlow = action === 'strike' || action === 'heavy';
  const fromStatuses = sum(
    statusHarms(run.hero.statuses, isBlow ? 'attacked' : 'held', content).map(({ damage }) => damage),
  );
  if (intent.kind === 'windUp' || intent.kind === 'stunned') return fromStatuses;

  const hits = action === 'dodge' ? Math.max(0, intent.hits - 1) : intent.hits;
  const eachHit = action === 'guard' ? guardedDamage(intent.damage[1], content) : intent.damage[1];
  const { effects } = moveOf(content.get('monster', fight.monsterId), fight.moveId);
  const fromEffects = hits > 0 || intent.hits === 0 ? worstHarm(effects, content) : 0;
  return fromStatuses + hits * eachHit + fromEffects + (isBlow ? defenceOf(fight, content).riposte : 0);
}
