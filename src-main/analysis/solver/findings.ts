import { type AuthoredExit, type DungeonTemplate, pathOfUse, roomsBehind } from '../../core/content';
import type { FloorNumber } from '../../core/foundation';
import type { RoomInstanceState } from '../../core/places/dungeon';
import type { Deed } from './deeds';
import type { Move } from './plays';

export const SEVERITIES = {
  unsolvable: 'error',
  'dead-end': 'error',
  'unreachable-room': 'warning',
  unproved: 'warning',
  'no-effect': 'warning',
} as const;

export type FindingCode = keyof typeof SEVERITIES;
export type EntryPath = readonly (string | number)[];

export interface Finding {
  readonly severity: (typeof SEVERITIES)[FindingCode];
  readonly code: FindingCode;
  /** Whole, with the floor, the seed and the moves. */
  readonly message: string;
  readonly floor: FloorNumber;
  readonly seed: string;
  /** Where in the dungeon's entry the fault is. */
  readonly path: EntryPath;
  /** The room at fault, or the one whose door is. */
  readonly roomId: string;
  /** From the floor's first room. */
  readonly moves: readonly Move[];
}

export type Fault = Pick<Finding, 'code' | 'path' | 'roomId' | 'moves'> & { readonly text: string };

export function spell(moves: readonly Move[]): string {
  return moves.length > 0
    ? `Moves: ${moves.map(({ text }) => text).join(', ')}.`
    : 'Moves: none, from the first room.';
}

export function pathOfFloor(floor: FloorNumber, template: DungeonTemplate): EntryPath {
  const index = template.floors.findIndex((listed) => listed.floor === floor);
  return index < 0 ? [] : ['floors', index];
}

export function pathOfRoom(room: RoomInstanceState, template: DungeonTemplate): EntryPath {
  const floor = pathOfFloor(room.floor, template);
  return room.authoredId === undefined ? floor : [...floor, 'rooms', room.layoutIndex];
}

/** For a door, the `field` of whichever end states it. */
export function pathOfDeed(deed: Deed, field: keyof AuthoredExit, template: DungeonTemplate): EntryPath {
  const { room, to, command } = deed;
  const rooms = template.floors.find(({ floor }) => floor === room.floor)?.rooms ?? [];
  if (command.type === 'scenery') {
    const scenery = rooms[room.layoutIndex]?.scenery ?? [];
    const index = scenery.findIndex(({ id }) => id === command.sceneryId);
    const used = scenery[index];
    return [
      ...pathOfRoom(room, template),
      ...(used ? ['scenery', index, ...pathOfUse(used, command.useId)] : []),
    ];
  }

  for (const [near, far] of [
    [room, to],
    [to, room],
  ] as const) {
    const statesIt = (exit: AuthoredExit): boolean =>
      roomsBehind(exit).some((id) => id === far.authoredId) &&
      (near === room ? (exit.direction ?? null) === deed.door?.direction : !exit.oneWay);
    const index = rooms[near.layoutIndex]?.exits.findIndex((exit) => statesIt(exit) && exit[field]) ?? -1;
    if (index >= 0) return [...pathOfRoom(near, template), 'exits', index, field];
  }
  return pathOfRoom(room, template);
}
