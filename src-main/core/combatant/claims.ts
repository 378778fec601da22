import type { Situation } from '../engine';
import { foeOf, type Who } from './roster';
import { stanceOf } from './stances';
import type { Foe } from './state';

/** A foe as it was before it chose its move and paid for it. */
export function unplanned(foe: Foe): Foe {
  const { plan, stamina, cooldowns } = foe;
  if (!plan) return foe;
  return {
    ...foe,
    plan: null,
    stamina: stamina + plan.cost,
    cooldowns: cooldowns.filter(({ skillId }) => skillId !== plan.skillId),
  };
}

/** The false move that a foe shows, if any. With no stance there would be no flaw, so then there is no lie. */
export function claimOf(situation: Situation, who: Who): Foe['plan'] {
  const claim = foeOf(situation, who).told?.claim;
  return claim && stanceOf(situation, who) ? claim : null;
}
