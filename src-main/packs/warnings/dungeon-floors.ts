import {
  type ContentRegistry,
  type DungeonTemplate,
  floorCountOf,
  type FloorTemplate,
} from '../../core/content';
import { type Range, toRange } from '../../core/foundation';
import { type FloorPlan, floorPlanner } from '../../core/places/dungeon';
import type { Path } from '../json/values';
import type { Fault } from '../shapes/issues';

const POOLS = {
  monsterPool: { rooms: 'combat', members: 'basic monster', fallback: 'fallbackMonster' },
  eventPool: { rooms: 'event', members: 'event', fallback: 'fallbackEvent' },
} as const;

/** What the game puts right by itself, but the author will not have meant. */
export function dungeonWarnings(dungeon: DungeonTemplate, registry: ContentRegistry): Fault[] {
  const planFloor = floorPlanner(dungeon, registry);
  const warnings: Fault[] = [];
  const emptyPools = new Map<string, { pool: keyof typeof POOLS; path: Path; floors: number[] }>();

  for (let floor = 1; floor <= floorCountOf(dungeon); floor++) {
    const plan = planFloor(floor);
    const index = dungeon.floors.findIndex((listed) => listed.floor === floor);
    const own = dungeon.floors[index];
    const mismatch = own && roomCountMismatch(own, plan);
    if (mismatch)
      warnings.push({ code: 'room-count', message: mismatch, path: ['floors', index, 'roomCount'] });

    for (const pool of plan.emptyPools.filter((name) => toRange(plan.counts[POOLS[name].rooms])[1] > 0)) {
      const path = own?.[pool] ? ['floors', index, pool] : [pool];
      const floors = [...(emptyPools.get(path.join())?.floors ?? []), floor];
      emptyPools.set(path.join(), { pool, path, floors });
    }
  }

  for (const { pool, path, floors } of emptyPools.values()) {
    const { members, fallback } = POOLS[pool];
    const where = `${floors.length > 1 ? 'floors' : 'floor'} ${floors.join(', ')}`;
    const message = `"${pool}" has no ${members} for ${where}, so "${registry.tuning.defaults[fallback]}" stands in.`;
    warnings.push({ code: 'empty-pool', message, path });
  }
  return warnings;
}

function rangeText([lowest, highest]: Range): string {
  return lowest === highest ? String(lowest) : `${lowest} to ${highest}`;
}

function roomCountMismatch({ roomCount }: FloorTemplate, plan: FloorPlan): string | undefined {
  if (roomCount === undefined || plan.layoutType === 'authored') return undefined;

  const bosses = plan.ending === 'boss' ? 1 : 0;
  const ranges = Object.values(plan.counts).map(toRange);
  const total = (end: 0 | 1): number => ranges.reduce((sum, range) => sum + range[end], bosses);
  const stated = toRange(roomCount);
  if (stated[0] <= total(1) && total(0) <= stated[1]) return undefined;

  const parts = Object.entries(plan.counts).map(([type, amount]) => `${rangeText(toRange(amount))} ${type}`);
  const sum = rangeText([total(0), total(1)]);
  return (
    `"roomCount" is ${rangeText(stated)}, but the rooms of floor ${plan.floor} add up to ${sum} ` +
    `(${[...parts, ...(bosses ? ['1 boss'] : [])].join(', ')}). The floor gets ${sum}.`
  );
}
