import type { z } from 'zod';
import type { AuthoredRoom } from './authored-room';
import type { FloorTemplate } from './floor';

const DEFAULT_FLOOR_COUNT = 5;

interface DungeonFacts {
  readonly floorCount?: number | undefined;
  readonly floors: readonly FloorTemplate[];
  readonly bossId?: string | null | undefined;
}

/** How a floor ends: in stairs down, in the boss, or in the last way out. */
export type FloorEnding = 'descent' | 'boss' | 'extraction';

export function floorCountOf({ floorCount, floors }: DungeonFacts): number {
  return (
    floorCount ?? (floors.length > 0 ? Math.max(...floors.map(({ floor }) => floor)) : DEFAULT_FLOOR_COUNT)
  );
}

export function endingOf(dungeon: DungeonFacts, floorNumber: number): FloorEnding {
  if (floorNumber < floorCountOf(dungeon)) return 'descent';
  const rooms = dungeon.floors.find(({ floor }) => floor === floorNumber)?.rooms;
  const namesOwnBoss = rooms?.some((room) => room.type === 'boss' && room.monster !== undefined) ?? false;
  return namesOwnBoss || dungeon.bossId ? 'boss' : 'extraction';
}

export function authoredExitOf(
  rooms: readonly AuthoredRoom[],
  ending: FloorEnding,
): AuthoredRoom | undefined {
  if (ending === 'boss') return rooms.find((room) => room.type === 'boss');
  const stairwells = rooms.filter((room) => room.type === 'stairwell');
  return (
    stairwells.find((room) => !room.extractOnly) ?? (ending === 'extraction' ? stairwells[0] : undefined)
  );
}

const MISSING_EXIT: Readonly<Record<FloorEnding, string>> = {
  descent: 'This floor has no way down. Add a room of type "stairwell" that is not "extractOnly"',
  boss: 'The last floor of a dungeon with a bossId needs a room of type "boss"',
  extraction: 'This floor has no way out. Add a room of type "stairwell"',
};

/** Checks each floor against its place in the dungeon. */
export function checkFloorList(dungeon: DungeonFacts, context: z.RefinementCtx): void {
  const floorCount = floorCountOf(dungeon);
  dungeon.floors.forEach(({ floor, rooms = [] }, index) => {
    const report = (path: PropertyKey[], message: string): void => {
      context.addIssue({ code: 'custom', path: ['floors', index, ...path], message });
    };
    if (floor > floorCount) {
      report(
        ['floor'],
        `floorCount is ${floorCount}, so there is no floor ${floor}. Raise floorCount, or leave it out`,
      );
      return;
    }

    const ending = endingOf(dungeon, floor);
    const exit = authoredExitOf(rooms, ending);
    if (rooms.length > 0 && !exit) report(['rooms'], MISSING_EXIT[ending]);
    rooms.forEach((room, roomIndex) => {
      const fault = misplacement(room, ending, exit);
      if (fault) report(['rooms', roomIndex, 'type'], fault);
    });
  });
}

function misplacement(
  room: AuthoredRoom,
  ending: FloorEnding,
  exit: AuthoredRoom | undefined,
): string | null {
  if (room.type !== 'boss' && room.type !== 'threshold') return null;
  if (ending === 'descent') return `A ${room.type} room belongs on the last floor`;
  if (ending === 'extraction') return `A ${room.type} room needs a boss. Give the dungeon a bossId`;
  return room.type === 'boss' && room !== exit ? 'A floor has one boss room' : null;
}
