import type { Intent } from '../../../src-shared/views/foe';
import {
  type Exertion,
  type FightAction,
  guardedDamage,
  moveOf,
  statusHarms,
  withStatus,
} from '../../core/combat';
import type { Effect } from '../../core/content/schemas/effect';
import { sum } from '../../core/foundation';
import { type Statuses, wornItems } from '../../core/items';
import { defenceOf } from '../../core/run/fight/hero-turn';
import type { PerceivedFight } from '../perceived-fight';
import type { Telling } from '../telling';
import { worstHarm } from './risks';

/** A turn of a fight, as the player is told it. */
export interface Standoff extends Telling {
  readonly fight: PerceivedFight;
  readonly intent: Intent;
}

function afflictedBy(statuses: Statuses, effects: readonly Effect[]): Statuses {
  return effects.reduce(
    (all, effect) =>
      effect.type === 'status' && effect.target === 'hero'
        ? withStatus(all, effect.status, effect.turns)
        : all,
    statuses,
  );
}

/** What the hero's own gear does each time that a blow lands. */
export function onHitEffects({ run, content }: Telling): Effect[] {
  return wornItems(run.hero).flatMap(({ templateId }) => content.get('item', templateId).onHit);
}

/** The most that this turn can cost a hero who leaves the monster standing. `pause` is a turn spent on an item or on flight. */
export function worstTurnHarm(standoff: Standoff, action: FightAction | 'pause'): number {
  const { run, content, fight, intent } = standoff;
  const monster = content.get('monster', fight.monsterId);
  const isMoving = intent.kind !== 'windUp' && intent.kind !== 'stunned';
  const hits = isMoving ? Math.max(0, intent.hits - (action === 'dodge' ? 1 : 0)) : 0;
  const eachHit = action === 'guard' ? guardedDamage(intent.damage[1], content) : intent.damage[1];
  const effects = isMoving && (hits > 0 || intent.hits === 0) ? moveOf(monster, fight.moveId).effects : [];
  const fromMove = hits * eachHit + worstHarm(effects, content);
  const fromStatuses = (statuses: Statuses, exertion: Exertion): number =>
    sum(statusHarms(statuses, exertion, content).map(({ damage }) => damage));
  if (action !== 'strike' && action !== 'heavy') return fromMove + fromStatuses(run.hero.statuses, 'held');

  // What a fast monster inflicts is already biting when the hero's blow lands.
  const onHit = onHitEffects(standoff);
  const statuses = afflictedBy(run.hero.statuses, monster.speed === 'fast' ? [...effects, ...onHit] : onHit);
  return (
    fromMove +
    worstHarm(onHit, content) +
    defenceOf(fight, content).riposte +
    fromStatuses(statuses, 'attacked')
  );
}
