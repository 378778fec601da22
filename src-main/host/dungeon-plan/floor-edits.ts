import type { Json } from '../../../src-shared/views/editor';
import { msg, phrase, t } from '../../../src-shared/words';
import { floorCountOf, MAX_FLOORS } from '../../core/content';
import { err, ok } from '../../core/foundation';
import { append, change, type Edits, type PathEdit, removeAll } from './edits';
import type { Sketch, SketchFloor, Written } from './sketch';

export const NO_FLOOR = msg('The dungeon has no such floor.');

/** A floor that lies past `floorCount` is an error, and is shown so that it can be mended. */
export function countFloors({ floorCount, floors }: Sketch): number {
  const numbers = floors.map(({ floor }) => floor);
  return Math.max(floorCountOf({ floorCount, floors: numbers.map((floor) => ({ floor })) }), ...numbers);
}

export function listedFloor({ floors }: Sketch, number: number): SketchFloor | undefined {
  return floors.find(({ floor }) => floor === number);
}

export function numberForNewFloor(sketch: Sketch): number {
  const last = countFloors(sketch);
  const hasBossRoom = listedFloor(sketch, last)?.rooms.some(({ type }) => type === 'boss');
  return sketch.bossId !== undefined || hasBossRoom ? last : last + 1;
}

export function addFloor(sketch: Sketch, number: number, layout: 'drawn' | 'generated'): Edits {
  const count = countFloors(sketch) + 1;
  if (count > MAX_FLOORS) return err(phrase('A dungeon has at most {most} floors.', { most: MAX_FLOORS }));
  const later = sketch.floors.filter(({ floor }) => floor >= number);
  const added = { floor: number, ...(layout === 'drawn' ? firstRooms() : { layoutType: 'branching' }) };
  return ok([
    ...later.toReversed().flatMap((each) => change(each, { floor: each.floor + 1 })),
    { op: 'insert', path: later[0]?.path ?? ['floors', -1], value: added },
    ...keepCount(sketch, count, [
      number,
      ...sketch.floors.map(({ floor }) => floor + Number(floor >= number)),
    ]),
  ]);
}

export function removeFloor(sketch: Sketch, number: number): Edits {
  const count = countFloors(sketch) - 1;
  if (count === 0) return err(msg('A dungeon needs a floor.'));
  const kept = sketch.floors.filter(({ floor }) => floor !== number);
  const numberOf = ({ floor }: SketchFloor): number => floor - Number(floor > number);
  return ok([
    ...kept.flatMap((each) => change(each, { floor: numberOf(each) })),
    ...removeAll(sketch.floors.filter((each) => !kept.includes(each)).map(({ path }) => path)),
    ...keepCount(sketch, count, kept.map(numberOf)),
  ]);
}

export function swapFloors(sketch: Sketch, one: number, other: number): Edits {
  const count = countFloors(sketch);
  if (other > count) return err(NO_FLOOR);
  const numberOf = ({ floor }: SketchFloor): number =>
    floor === one ? other : floor === other ? one : floor;
  const [first, second] = sketch.floors.filter(({ floor }) => floor === one || floor === other);
  return ok([
    ...sketch.floors.flatMap((each) => change(each, { floor: numberOf(each) })),
    ...(first && second ? [{ op: 'move', path: second.path, to: Number(first.path.at(-1)) } as const] : []),
    ...keepCount(sketch, count, sketch.floors.map(numberOf)),
  ]);
}

/** Sets a floor's fields, and lists it first if the dungeon does not. */
export function writeFloor(
  sketch: Sketch,
  number: number,
  fields: Written,
  dropped: readonly string[] = [],
): PathEdit[] {
  const listed = listedFloor(sketch, number);
  const without: Record<string, Json | undefined> = Object.fromEntries(
    dropped.map((field) => [field, undefined]),
  );
  if (listed) return change(listed, { ...without, ...fields });
  return [
    append([], 'floors', { floor: number, ...fields }),
    ...keepCount(sketch, countFloors(sketch), [number, ...sketch.floors.map(({ floor }) => floor)]),
  ];
}

/** `floorCount` is written only where it was, or where the floors that are listed would not give it. */
function keepCount({ floorCount }: Sketch, count: number, listed: readonly number[]): PathEdit[] {
  const implied = floorCountOf({ floorCount, floors: listed.map((floor) => ({ floor })) });
  return implied === count ? [] : [{ op: 'set', path: ['floorCount'], value: count }];
}

function firstRooms(): Written {
  return {
    layoutType: 'authored',
    rooms: [
      { id: 'landing', name: t('Landing'), at: [0, 0], exits: [{ direction: 'east', to: 'stairs' }] },
      { id: 'stairs', name: t('Stairs'), at: [1, 0], type: 'stairwell' },
    ],
  };
}
