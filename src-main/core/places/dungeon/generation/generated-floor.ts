import type { RoomType } from '../../../../../src-shared/vocabulary';
import type { ContentRegistry, DungeonTuning } from '../../../content';
import { generateEntityId, type SeededRNG } from '../../../foundation';
import { COUNTED_TYPES } from '../floor-plan';
import {
  addSite,
  cellBeyondExit,
  directionBetween,
  type Layout,
  type Shape,
  type Site,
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
  const shape = layout({ siteCount: types.length + 1, connectionStyle: tuning.connectionStyle }, layoutRng);
  const locks = placeLocks(shape, wantedLocks, layoutRng);
  const exitType = plan.ending === 'boss' ? 'threshold' : 'stairwell';
  const dealt = dealRoomTypes(shape, { types, exitType, vaults: locks.vaults, tuning }, layoutRng);
  const lying = scatterItems(shape, locks, stock, layoutRng);
  const lair = plan.ending === 'boss' ? addSite(shape.sites, cellBeyondExit(shape), shape.exit) : null;

  const idRng = rng.stream('ids');
  const ids: string[] = [];
  const idOf = (site: Site): string => (ids[site.index] ??= generateEntityId(idRng, tuning.roomIdPrefix));

  const doorBetween = (site: Site, next: Site): RoomConnection => {
    const door = { targetRoomId: idOf(next), direction: directionBetween(site.cell, next.cell) };
    const key = site === lair || next === lair ? undefined : locks.keyBetween(site, next);
    return key === undefined ? door : { ...door, key };
  };

  const rooms = shape.sites.map((site): RoomInstanceState => {
    const type = dealt.get(site) ?? 'boss';
    return {
      id: idOf(site),
      type,
      state: 'unexplored',
      connections: site.neighbours.map((next) => doorBetween(site, next)),
      contents: generateRoomContents(type, stock),
      floor: plan.floor,
      layoutIndex: site.index,
      cell: site.cell,
      items: lying.filter((item) => item.site === site).map((item) => placedItem(item.templateId, stock.rng)),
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
  { sites, exit }: Shape,
  locks: Locks,
  { plan }: FloorStock,
  rng: SeededRNG,
): { readonly templateId: string; readonly site: Site }[] {
  const keys = locks.keys.map(({ key, site }) => ({ templateId: key, site }));
  const guaranteed = plan.guaranteed.items
    .filter((item) => !keys.some((key) => key.templateId === item.id))
    .map((item) => ({ templateId: item.id, site: rng.weighted(sites, (site) => (site === exit ? 0 : 1)) }));
  return [...keys, ...guaranteed];
}
