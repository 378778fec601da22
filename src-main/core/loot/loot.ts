import { RARITIES } from '../../../src-shared/vocabulary';
import { type ContentRegistry, derived, type LootTable } from '../content';
import {
  CAPS,
  clamp,
  compareIds,
  type FloorNumber,
  MAX_DREAD,
  type SeededRNG,
  valueForFloor,
} from '../foundation';

export interface LootOdds {
  readonly floor: FloorNumber;
  /** The Dread at which the place was first entered. */
  readonly dread: number;
  readonly goldMultiplier: number;
  /** Steps of rarity, on top of the table's own. */
  readonly rarityBonus?: number;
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

/** Returns a place in `RARITIES`. */
function rollRarity(table: LootTable, odds: LootOdds, rng: SeededRNG, content: ContentRegistry): number {
  const { atCalm, atBreaking, capByFloor } = content.tuning.rooms.rarity;
  const blend = odds.dread / MAX_DREAD;
  const rolled = rng.weighted(
    RARITIES,
    (rarity) => atCalm[rarity] * (1 - blend) + atBreaking[rarity] * blend,
  );
  const cap = RARITIES.indexOf(valueForFloor(capByFloor, odds.floor));
  return Math.min(cap, RARITIES.indexOf(rolled) + table.rarityBonus + (odds.rarityBonus ?? 0));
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
