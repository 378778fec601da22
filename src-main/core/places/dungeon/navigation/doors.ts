import { currentFloorOf, currentRoomOf, livingMonsterOf, roomOn } from '../rooms';
import type { DungeonState, RoomConnection, RoomInstanceState } from '../state';

/** What the hero has that opens doors. */
export interface Passes {
  /** Item template ids. */
  readonly keys: readonly string[];
  readonly flags: readonly string[];
  /** Judges a door's `if`. Left out, none holds. */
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

export function doorTo(room: RoomInstanceState, targetRoomId: string): RoomConnection | undefined {
  return room.connections.find((door) => door.targetRoomId === targetRoomId);
}

function openDoorTo(room: RoomInstanceState, targetRoomId: string, passes: Passes): RoomConnection | null {
  const door = doorTo(room, targetRoomId);
  return door && !barrierOf(room, door, passes) ? door : null;
}

/** Whether going from one room into the next leaves no open door straight back. */
export function isOneWay(from: RoomInstanceState, to: RoomInstanceState, passes: Passes): boolean {
  return doorTo(from, to.id)?.oneWay === true && !openDoorTo(to, from.id, passes);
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
