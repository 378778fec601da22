import { msg } from '../../../src-shared/words/message';
import {
  currentFight,
  fireForAll,
  foeOf,
  HERO,
  isHeroDead,
  isStanding,
  leaderOf,
  maxHealthOf,
  monsterOf,
  statOf,
  TAGS,
} from '../combatant';
import { changeDread } from '../dread';
import type { CommandRule, Situation, Step } from '../engine';
import { clamp, refuse } from '../foundation';
import { diceOf } from './attack';
import { checkForbidden, spendTurn } from './commands';
import { endFight, takeKeys } from './victory';

/** Null where the fight cannot be fled at all. The leader sets it. */
export function fleeChance(situation: Situation): number | null {
  const { lairId, rank } = currentFight(situation);
  if (lairId === null || rank === 'boss' || rank === 'watcher') return null;
  const { flee } = situation.content.tuning.combat;
  const slowness = monsterOf(situation, leaderOf(situation)).speed === 'slow' ? flee.slowBonus : 0;
  return clamp(flee[rank] + slowness + statOf(situation, HERO, 'fleeChance'), 0, 1);
}

function getAway(step: Step): void {
  fireForAll(step, 'fightEnd');
  if (isHeroDead(step)) return;
  const { combat, dread } = step.content.tuning;
  const leader = leaderOf(step);
  const wounds = Math.floor(
    (maxHealthOf(step, leader) - foeOf(step, leader).health) * (1 - combat.flee.woundsHealed),
  );
  // What a monster had called waits for a victory, and there is none.
  step.update({ waiting: [] });
  const isScattered = !isStanding(step, leader);
  const loot = isScattered ? currentFight(step).foes.flatMap((foe) => takeKeys(step, foe)) : [];
  endFight(step, { result: isScattered ? 'scattered' : 'fled', loot, wounds });
  changeDread(step, dread.flee, { kind: 'flight' });
  step.place.retreat();
}

export const fleeRule: CommandRule<'flee'> = {
  during: ['fight'],
  candidates: () => [{ type: 'flee' }],
  check(situation) {
    if (fleeChance(situation) === null) return refuse('CANNOT_FLEE', msg('There is no running from this.'));
    if (!situation.rules.canRetreat(situation)) return refuse('CANNOT_FLEE', msg('There is no way back.'));
    return checkForbidden(situation, [TAGS.flee]);
  },
  perform(step) {
    spendTurn(step, [TAGS.flee], () => {
      if (diceOf(step, HERO).chance(fleeChance(step) ?? 0)) getAway(step);
      else step.emit({ type: 'HERO_ACTED', skillId: null, how: 'fellShort' });
    });
  },
};
