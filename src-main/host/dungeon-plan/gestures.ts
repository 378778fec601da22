import type { DrawingGesture, Gesture } from '../../../src-shared/channels/dungeon-plan';
import { GENERATOR_FIELDS } from '../../../src-shared/floor-fields';
import { msg } from '../../../src-shared/words';
import { err, ok } from '../../core/foundation';
import { addDoor, lockDoor, removeDoor, setWay } from './door-edits';
import { doorsOf } from './doors';
import type { Edits } from './edits';
import {
  addFloor,
  countFloors,
  listedFloor,
  NO_FLOOR,
  removeFloor,
  swapFloors,
  writeFloor,
} from './floor-edits';
import { addRoom, moveRooms, place, removeRooms, take } from './room-edits';
import type { Sketch, SketchFloor, Written } from './sketch';

/** The floor as a seed generates it, in an author's fields. Undefined while the dungeon does not load. */
type Tracer = (seed: string) => Written | undefined;

export function editsFor(gesture: Gesture, number: number, sketch: Sketch, traceFloor: Tracer): Edits {
  if (number > countFloors(sketch) + Number(gesture.type === 'addFloor')) return err(NO_FLOOR);
  const floor = listedFloor(sketch, number);
  switch (gesture.type) {
    case 'addFloor':
      return addFloor(sketch, number, gesture.layout);
    case 'removeFloor':
      return removeFloor(sketch, number);
    case 'swapFloors':
      return swapFloors(sketch, number, gesture.other);
    case 'listFloor':
      return ok(writeFloor(sketch, number, {}));
    case 'traceFloor': {
      if (floor?.rooms.length) return err(msg('This floor is drawn already.'));
      const traced = traceFloor(gesture.seed);
      if (!traced)
        return err(msg('The pack does not load, so there are no rooms to keep. Mend its errors first.'));
      return ok(writeFloor(sketch, number, traced, GENERATOR_FIELDS));
    }
    default:
      return floor?.rooms.length
        ? draw(gesture, floor)
        : err(msg('This floor is generated, so it has no rooms to change.'));
  }
}

function draw(gesture: DrawingGesture, floor: SketchFloor): Edits {
  switch (gesture.type) {
    case 'addRoom':
      return addRoom(floor, gesture.at);
    case 'moveRooms':
      return moveRooms(floor, gesture.cells, gesture.by);
    case 'removeRooms':
      return removeRooms(floor, gesture.cells);
    case 'place':
      return place(floor, gesture.at, gesture.piece);
    case 'take':
      return take(floor, gesture.at, gesture.piece);
    case 'addDoor':
      return addDoor(floor, gesture.from, gesture.to);
    default: {
      const door = doorsOf(floor).find(({ id }) => id === gesture.doorId);
      if (!door) return err(msg('That door is no longer on the map.'));
      if (gesture.type === 'setWay') return setWay(floor, door, gesture.way);
      return ok(gesture.type === 'lockDoor' ? lockDoor(door, gesture.keyId) : removeDoor(door));
    }
  }
}
