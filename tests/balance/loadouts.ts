import { RARITIES } from '../../src-shared/vocabulary';
import { appraisalFor } from '../../src-main/analysis/bots';
import type { SimulationReport } from '../../src-main/analysis/simulation';
import type { ContentRegistry } from '../../src-main/core/content';
import { loadoutFits } from '../../src-main/core/engine';
import { broughtItems } from '../../src-main/core/hero';
import type { Measure } from './table';

export interface Place {
  readonly dungeonId: string;
  readonly depth: number;
}

const WORN = { weapon: 1, armor: 1, trinket: 3 };
/** Of the row's runs, what each loadout is given in the first round. Each round doubles it and keeps the better half. */
const FIRST_ROUND_SHARE = 1 / 16;
const LEAST_RUNS = 4;

/**
 * For each rarity, the gear up to it that spars best, with an empty bag and with one full of the best supply up to it.
 * Cheap gear is tried as well as dear because its wager is less.
 */
function candidateLoadouts(place: Place, content: ContentRegistry): string[][] {
  const appraise = appraisalFor(place, content);
  const ranked = content
    .all('item')
    .filter(({ value }) => value > 0)
    .map((item) => ({ item, worth: appraise(item) }))
    .sort((a, b) => b.worth - a.worth);

  return RARITIES.flatMap((_, cap) => {
    const best = (type: string, count: number) =>
      ranked
        .filter(({ item }) => item.type === type && RARITIES.indexOf(item.rarity) <= cap)
        .slice(0, count)
        .map(({ item }) => item.id);
    const gear = Object.entries(WORN).flatMap(([type, count]) => best(type, count));
    const [supply] = best('consumable', 1);
    const laden = [...gear];
    while (loadoutFits({ ...place, loadout: broughtItems([...laden, supply]) }, content)) laden.push(supply);
    return [gear, laden];
  });
}

/** Floors reached settle a tie, which is common where wins are few. */
function scoreOf({ won, floors, runs }: SimulationReport) {
  return (won * floors.length + floors.reduce((sum, { reached }) => sum + reached, 0)) / runs;
}

/** Found on seeds of its own, so that luck in the search does not count in the measure. */
export async function bestLoadout(place: Place, play: Measure, content: ContentRegistry, rowRuns: number) {
  let field = candidateLoadouts(place, content);
  for (
    let runs = Math.max(LEAST_RUNS, Math.round(rowRuns * FIRST_ROUND_SHARE));
    field.length > 1;
    runs *= 2
  ) {
    const scored = [];
    for (const itemIds of field)
      scored.push({
        itemIds,
        score: scoreOf(await play({ ...place, itemIds, runs, seed: `search-${runs}` })),
      });
    const better = scored.sort((a, b) => b.score - a.score).slice(0, Math.ceil(field.length / 2));
    field = better.map(({ itemIds }) => itemIds);
  }
  return field[0];
}
