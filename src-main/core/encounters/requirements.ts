import type { Requirement } from '../content/schemas/effect';
import type { DreadState } from '../dread';
import { carriedItems, type Hero } from '../items';

interface Standing {
  readonly hero: Hero;
  readonly dread: DreadState;
  readonly flags: readonly string[];
}

export type RequirementPart = Exclude<keyof Requirement, 'reason'>;

/** The first part of a requirement that does not hold, or null. */
export function unmetPart(
  requirement: Requirement,
  { hero, dread, flags }: Standing,
): RequirementPart | null {
  const { gold, health, item, flag, notFlag, minDread, maxDread } = requirement;
  if (gold !== undefined && hero.gold < gold) return 'gold';
  if (health !== undefined && hero.health < health) return 'health';
  if (item !== undefined && !carriedItems(hero).some(({ templateId }) => templateId === item)) return 'item';
  if (flag !== undefined && !flags.includes(flag)) return 'flag';
  if (notFlag !== undefined && flags.includes(notFlag)) return 'notFlag';
  if (minDread !== undefined && dread.level < minDread) return 'minDread';
  if (maxDread !== undefined && dread.level > maxDread) return 'maxDread';
  return null;
}
