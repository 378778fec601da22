import type { RoomType } from '../../../../../src-shared/vocabulary';
import type { ContentRegistry, DungeonTuning } from '../../../content';
import { generateEntityId, type SeededRNG } from '../../../foundation';
import { COUNTED_TYPES } from '../floor-plan';
import {
  addPlot,
  cellBeyondExit,
  directionBetween,
  type Layout,
  type Shape,
  type Plot,
} from '../layouts/shape';
import type { RoomConnection, RoomInstanceState } from '../state';
import { type FloorLayout, fullItemId, placedItem, toLayout } from './floor-layout';
import { type Locks, placeLocks } from './locks';
import { generateRoomContents } from './room-contents';
import { dealRoomTypes } from './room-types';
import type { FloorStock } from './stock';

export function generateLayout(
  layout: Layout,
  stock: FloorStock,
  registry: ContentRegistry,
  rng: SeededRNG,
): FloorLayout {
  const { plan } = stock;
  const tuning = registry.tuning.dungeon.generation;
  const layoutRng = rng.stream('layout');
  const wantedLocks = plan.locks.map((lock) => ({ ...lock, key: fullItemId(lock.key, registry) }));

  const types = listRoomTypes(stock, tuning);
  const shape = layout({ plotCount: types.length + 1, connectionStyle: tuning.connectionStyle }, layoutRng);
  const locks = placeLocks(shape, wantedLocks, layoutRng);
  const exitType = plan.ending === 'boss' ? 'threshold' : 'stairwell';
  const dealt = dealRoomTypes(shape, { types, exitType, vaults: locks.vaults, tuning }, layoutRng);
  const lying = scatterItems(shape, locks, stock, layoutRng);
  const lair = plan.ending === 'boss' ? addPlot(shape.plots, cellBeyondExit(shape), shape.exit) : null;

  const idRng = rng.stream('ids');
  const ids: string[] = [];
  const idOf = (plot: Plot): string => (ids[plot.index] ??= generateEntityId(idRng, tuning.roomIdPrefix));

  const doorBetween = (plot: Plot, next: Plot): RoomConnection => {
    const door = { targetRoomId: idOf(next), direction: directionBetween(plot.cell, next.cell) };
    const key = plot === lair || next === lair ? undefined : locks.keyBetween(plot, next);
    return key === undefined ? door : { ...door, key };
  };

  const rooms = shape.plots.map((plot): RoomInstanceState => {
    const type = dealt.get(plot) ?? 'boss';
    return {
      id: idOf(plot),
      type,
      state: 'unexplored',
      connections: plot.neighbours.map((next) => doorBetween(plot, next)),
      contents: generateRoomContents(type, stock),
      floor: plan.floor,
      layoutIndex: plot.index,
      cell: plot.cell,
      items: lying.filter((item) => item.plot === plot).map((item) => placedItem(item.templateId, stock.rng)),
    };
  });
  return toLayout(rooms, idOf(shape.start), idOf(lair ?? shape.exit));
}

function listRoomTypes({ counts }: FloorStock, tuning: DungeonTuning['generation']): RoomType[] {
  const types: RoomType[] = [];
  for (const type of COUNTED_TYPES) {
    for (let listed = 0; listed < counts[type]; listed++) types.push(type);
  }
  if (tuning.guaranteeStartSafe && types.length === counts.combat) types.push('passage');
  return types;
}

function scatterItems(
  { plots, exit }: Shape,
  locks: Locks,
  { plan }: FloorStock,
  rng: SeededRNG,
): { readonly templateId: string; readonly plot: Plot }[] {
  const keys = locks.keys.map(({ key, plot }) => ({ templateId: key, plot }));
  const guaranteed = plan.guaranteed.items
    .filter((item) => !keys.some((key) => key.templateId === item.id))
    .map((item) => ({ templateId: item.id, plot: rng.weighted(plots, (plot) => (plot === exit ? 0 : 1)) }));
  return [...keys, ...guaranteed];
}
