import { type Message, msg, phrase } from '../../../src-shared/words/message';
import { HERO, scopeOf } from '../combatant';
import { holds, type Requirement } from '../content';
import type { Situation } from '../engine';
import { refuse, type Verdict } from '../foundation';
import { carriedItems } from '../hero';

/** The first part of a requirement that does not hold, in words for the player, or null. */
function lackOf(situation: Situation, requirement: Requirement): Message | null {
  const { hero, dread, flags } = situation.run;
  const { gold, health, item, flag, notFlag, minDread, maxDread } = requirement;
  if (gold !== undefined && hero.gold < gold) return phrase('Needs {gold} gold.', { gold });
  if (health !== undefined && hero.health < health) return phrase('Needs {health} health.', { health });
  if (item !== undefined && !carriedItems(hero).some(({ templateId }) => templateId === item)) {
    return phrase('Needs: {item}.', { item: situation.content.get('item', item).name });
  }
  if (flag !== undefined && !flags.includes(flag)) return msg('Something else must happen first.');
  if (notFlag !== undefined && flags.includes(notFlag)) return msg('The time for that has passed.');
  if (minDread !== undefined && dread.level < minDread)
    return phrase('Needs {dread} Dread or more.', { dread: minDread });
  if (maxDread !== undefined && dread.level > maxDread)
    return phrase('Needs {dread} Dread or less.', { dread: maxDread });
  return holds(requirement.if, scopeOf(situation, { self: HERO }))
    ? null
    : msg('The time is not right for it.');
}

export function checkRequirement(situation: Situation, requirement: Requirement): Verdict {
  const lack = lackOf(situation, requirement);
  return lack === null ? null : refuse('REQUIREMENT_NOT_MET', requirement.reason ?? lack);
}
