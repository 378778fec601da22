import { RARITIES, type Rarity } from '../../../src-shared/vocabulary';
import { type ContentRegistry, derived, type LootTable } from '../content';
import {
  CAPS,
  clamp,
  compareIds,
  type FloorNumber,
  MAX_DREAD,
  type SeededRNG,
  sum,
  valueForFloor,
} from '../foundation';

export interface LootOdds {
  readonly floor: FloorNumber;
  /** The Dread at which the place was first entered. */
  readonly dread: number;
  readonly goldMultiplier: number;
  /** Steps of rarity, on top of the table's own. */
  readonly rarityBonus?: number;
  /** The chance, for each item, of one step more. */
  readonly rarityChance?: number;
}

export interface Haul {
  readonly gold: number;
  readonly itemIds: readonly string[];
}

export function rollLoot(table: LootTable, odds: LootOdds, rng: SeededRNG, content: ContentRegistry): Haul {
  const gold = clamp(Math.round(rng.roll(table.gold) * odds.goldMultiplier), 0, CAPS.figure);
  const itemIds = [...table.always];
  const rolls = table.items.length > 0 ? rng.roll(table.rolls) : 0;
  for (let roll = 0; roll < rolls; roll++) {
    const stream = rng.stream(String(roll));
    if (!stream.chance(table.itemChance)) continue;
    itemIds.push(pickNearest(table, rollRarity(table, odds, stream, content), stream, content));
  }
  return { gold, itemIds };
}

function rarityWeightsAt(dread: number, content: ContentRegistry): (rarity: Rarity) => number {
  const { atCalm, atBreaking } = content.tuning.rooms.rarity;
  const blend = dread / MAX_DREAD;
  return (rarity) => atCalm[rarity] * (1 - blend) + atBreaking[rarity] * blend;
}

/** Returns a place in `RARITIES`. */
function rollRarity(table: LootTable, odds: LootOdds, rng: SeededRNG, content: ContentRegistry): number {
  const { capByFloor } = content.tuning.rooms.rarity;
  const rolled = rng.weighted(RARITIES, rarityWeightsAt(odds.dread, content));
  const cap = RARITIES.indexOf(valueForFloor(capByFloor, odds.floor));
  const luck = odds.rarityChance ? Number(rng.stream('rarer').chance(odds.rarityChance)) : 0;
  return Math.min(cap, RARITIES.indexOf(rolled) + table.rarityBonus + (odds.rarityBonus ?? 0) + luck);
}

/** A table's items, sorted by id, for each place in `RARITIES`. */
const shelvesOf = derived((table: LootTable, content): readonly (readonly string[])[] => {
  const ids = [...table.items].sort(compareIds);
  return RARITIES.map((rarity) => ids.filter((id) => content.get('item', id).rarity === rarity));
});

/** A lower rarity is always nearer than a higher one, so that the floor's cap holds wherever the table lets it. */
function pickNearest(table: LootTable, rarity: number, rng: SeededRNG, content: ContentRegistry): string {
  const shelves = shelvesOf(table, content);
  const isStocked = (shelf: readonly string[]): boolean => shelf.length > 0;
  return rng.pick(shelves.slice(0, rarity + 1).findLast(isStocked) ?? shelves.find(isStocked) ?? []);
}

/** The chance that an item is rolled better than common, before any bonus of its table. */
export function chanceOfFineItem(
  { floor, dread, rarityChance = 0 }: Omit<LootOdds, 'goldMultiplier'>,
  content: ContentRegistry,
): number {
  if (valueForFloor(content.tuning.rooms.rarity.capByFloor, floor) === 'common') return 0;
  const weightOf = rarityWeightsAt(dread, content);
  return 1 - ((1 - rarityChance) * weightOf('common')) / sum(RARITIES.map(weightOf));
}
