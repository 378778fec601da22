import { expect, it } from 'vitest';
import { layOutRoom } from '../../../src-renderer/scene/room-layout';
import { directionSchema, roomTypeSchema } from '../../../src-shared/views/floor-map';

function scene(set: string, doorCount: number, changes = {}): any {
  const doors = directionSchema.options.slice(0, doorCount).map((direction) => ({ direction }));
  return {
    key: 'room',
    set,
    doors,
    architecture: { lamps: 'torches' },
    props: [],
    focus: null,
    dark: false,
    ...changes,
  };
}

it.each(roomTypeSchema.options)('gives each door of a %s room an arch of its own, in view', (set) => {
  for (let doorCount = 0; doorCount <= 12; doorCount++) {
    const { bays } = layOutRoom(scene(set, doorCount));
    const edges = bays.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
    expect(bays.filter(({ holds }) => holds === 'door')).toHaveLength(doorCount);
    expect(Math.min(...bays.map(({ height }) => height))).toBeGreaterThan(150);
    expect([230, ...edges, 1370]).toEqual([230, ...edges, 1370].toSorted((a, b) => a - b));
  }
});

it('keeps the middle of the wall for a monster that sleeps there', () => {
  const middle = (changes: object) => layOutRoom(scene('combat', 1, changes)).bays[1].holds;
  expect([middle({}), middle({ focus: { spent: false } })]).toEqual(['door', 'centrepiece']);
});

it('is the same for a room whatever its doors promise, and differs between rooms', () => {
  const promising = (type: string) => ({ doors: [{ direction: 'north', sign: { type } }] });
  const layout = layOutRoom(scene('passage', 1, promising('rest')));
  expect(layOutRoom(scene('passage', 1, promising('combat')))).toEqual(layout);
  expect(layOutRoom(scene('passage', 1, { key: 'another' }))).not.toEqual(layout);
});

it('lights no torch in the dark', () => {
  expect(layOutRoom(scene('passage', 1, { dark: true })).torches).toEqual([]);
});
