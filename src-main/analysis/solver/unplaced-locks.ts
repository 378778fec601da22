import { type FloorState, planFloor } from '../../core/places/dungeon';
import type { Source } from './facts';
import { type Fault, pathOfFloor } from './findings';

const ADVICE = {
  exit: 'Give the floor more rooms, or fewer locks.',
  prize: 'It needs a dead end of its own: make the floor "branching" or "loop", with more rooms.',
};

/** The locks that a generated floor asks for and had no door for. */
export function unplacedLocksOn(floor: FloorState, { template, registry }: Source): Fault[] {
  const { locks, layoutType } = planFloor(template, floor.floorNumber, registry);
  if (locks.length === 0 || layoutType === 'authored') return [];
  const placed = new Set(
    Object.values(floor.rooms).flatMap((room) => room.connections.map(({ key }) => key)),
  );
  return locks.flatMap((lock, index): Fault[] => {
    const key = registry.get('item', lock.key).id;
    if (placed.has(key)) return [];
    return [
      {
        code: 'no-effect',
        text: `No door is free for the lock of "${key}", so it and its key are left out. ${ADVICE[lock.locks]}`,
        path: [...pathOfFloor(floor.floorNumber, template), 'locks', index],
        roomId: floor.startRoomId,
        moves: [],
      },
    ];
  });
}
