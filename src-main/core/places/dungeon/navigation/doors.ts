import { currentFloorOf, currentRoomOf, livingMonsterOf, roomOn } from '../rooms';
import type { DungeonState, RoomConnection, RoomInstanceState } from '../state';

/** What the hero has that opens doors. */
export interface Passes {
  /** Item template ids. */
  readonly keys: readonly string[];
  readonly flags: readonly string[];
  /** Judges a door's `if` and its `hiddenUntil`. Left out, none holds. */
  readonly holds?: (condition: string) => boolean;
}

export type Barrier = { readonly text?: string } & (
  | { readonly kind: 'locked'; readonly key: string }
  | { readonly kind: 'flag'; readonly flag: string }
  | { readonly kind: 'condition'; readonly condition: string }
  | { readonly kind: 'guarded' }
);

export const NO_PASSES: Passes = { keys: [], flags: [] };

/** The one rule for what shuts a door. Play and the solver both ask it. */
export function barriersOf(
  room: RoomInstanceState,
  door: RoomConnection,
  passes: Passes = NO_PASSES,
): Barrier[] {
  const { key, flag, shutText } = door;
  const barriers: Barrier[] = [];
  if (door.guarded && livingMonsterOf(room)) barriers.push({ kind: 'guarded' });
  if (key !== undefined && !passes.keys.includes(key)) barriers.push({ kind: 'locked', key });
  if (flag !== undefined && !passes.flags.includes(flag)) barriers.push({ kind: 'flag', flag });
  if (door.if !== undefined && !passes.holds?.(door.if))
    barriers.push({ kind: 'condition', condition: door.if });
  return shutText === undefined ? barriers : barriers.map((barrier) => ({ ...barrier, text: shutText }));
}

/** The first thing that the hero would have to overcome. */
export function barrierOf(room: RoomInstanceState, door: RoomConnection, passes: Passes): Barrier | null {
  return barriersOf(room, door, passes)[0] ?? null;
}

export function isHidden({ hiddenUntil }: RoomConnection, passes: Passes): boolean {
  return hiddenUntil !== undefined && !passes.holds?.(hiddenUntil);
}

/** The doors that are there for the hero, open or shut. */
export function doorsShown(room: RoomInstanceState, passes: Passes): RoomConnection[] {
  return room.connections.filter((door) => !isHidden(door, passes));
}

export function destinationsOf({ targetRoomId, chances }: RoomConnection): string[] {
  return chances ? chances.map(({ roomId }) => roomId) : [targetRoomId];
}

/** The doors that are sure to lead to a room, those that do nothing to the hero first. */
export function doorsTo(room: RoomInstanceState, targetRoomId: string, passes: Passes): RoomConnection[] {
  return room.connections
    .filter((door) => door.targetRoomId === targetRoomId && !door.chances && !isHidden(door, passes))
    .sort((a, b) => Number(a.effects !== undefined) - Number(b.effects !== undefined));
}

export function openDoorTo(
  room: RoomInstanceState,
  targetRoomId: string,
  passes: Passes,
): RoomConnection | null {
  return doorsTo(room, targetRoomId, passes).find((door) => !barrierOf(room, door, passes)) ?? null;
}

/** Whether going from one room into another leaves no open door straight back. Scenery moves the hero by no door. */
export function isOneWay(
  from: RoomInstanceState,
  door: RoomConnection | null,
  to: RoomInstanceState,
  passes: Passes,
): boolean {
  return (!door || door.oneWay === true) && from.id !== to.id && !openDoorTo(to, from.id, passes);
}

/** The door that fleeing leads through, or null where the hero cannot flee. */
export function wayBack(dungeon: DungeonState, passes: Passes = NO_PASSES): RoomConnection | null {
  const { previousRoomId } = dungeon;
  const room = currentRoomOf(dungeon);
  if (!previousRoomId || room.type === 'boss' || dungeon.watcherCombat) return null;
  return holdsFight(roomOn(currentFloorOf(dungeon), previousRoomId))
    ? null
    : openDoorTo(room, previousRoomId, passes);
}

/** Its monster attacks whoever comes in, and lets nobody walk out. */
export function holdsFight(room: RoomInstanceState): boolean {
  const monster = livingMonsterOf(room);
  return monster !== null && !monster.passive;
}
