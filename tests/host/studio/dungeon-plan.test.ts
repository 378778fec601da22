import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { applyEdit } from '../../../src-main/host/dungeon-plan/edits';
import { editsFor } from '../../../src-main/host/dungeon-plan/gestures';
import { sketchOf } from '../../../src-main/host/dungeon-plan/sketch';
import { dungeonSchema } from '../../../src-main/core/content';
import { CAVE_PACK, cave, manifest, openStudioOn } from './open-studio';

const at = (x: number, y: number) => ({ x, y });
const KEY = { kind: 'item', id: 'key' };

/** Makes the gestures on a two-room floor in memory. The schema must take what comes of each. */
function draw(...gestures: any[]) {
  const dungeon: any = cave([
    { id: 'a', at: [0, 0], exits: [{ direction: 'east', to: 'b' }] },
    { id: 'b', at: [1, 0], type: 'stairwell' },
  ]);
  for (const { floor = 1, ...gesture } of gestures) {
    const made = editsFor(gesture, floor, sketchOf(dungeon), () => undefined);
    if (!made.success) return { refusal: JSON.stringify(made.error) };
    for (const edit of made.value) applyEdit(dungeon, edit);
    dungeonSchema.parse(dungeon);
  }
  return { dungeon, rooms: dungeon.floors[0].rooms };
}

describe('gestures on the map', () => {
  const door = (from, to) => ({ type: 'addDoor', from, to });

  it('draws a door the way that it was dragged, and makes the room at its end', () => {
    const { rooms } = draw(door(at(0, 0), at(-1, 1)));
    expect(rooms[0].exits[1]).toEqual({ direction: 'southwest', to: 'room_3' });
    expect(rooms[2]).toEqual({ id: 'room_3', name: 'Room 3', at: [-1, 1] });
  });

  it('gives a second door between two rooms its own ways, and lets a door lead to its own room', () => {
    const { rooms } = draw(door(at(1, 0), at(0, 0)), door(at(0, 0), at(0, 0)));
    expect(rooms[1].exits).toEqual([{ direction: 'southwest', to: 'a', back: 'southeast' }]);
    expect(rooms[0].exits[1]).toEqual({ direction: 'north', to: 'a' });
  });

  it('turns a door as its room moves, and refuses a cell that is taken', () => {
    const move = (by) => ({ type: 'moveRooms', cells: [at(1, 0)], by });
    expect(draw(move(at(-1, 2))).rooms).toMatchObject([{ exits: [{ direction: 'south' }] }, { at: [0, 2] }]);
    expect(draw(move(at(-1, 0))).refusal).toContain('A room stands there already');
  });

  it('turns a one-way door round with its lock, and opens it again', () => {
    const turned = [
      { type: 'lockDoor', doorId: 'a/0/b', keyId: 'key' },
      { type: 'setWay', doorId: 'a/0/b', way: 'back' },
    ];
    const exit = { direction: 'west', to: 'a', key: 'key' };
    expect(draw(...turned).rooms).toMatchObject([{ exits: [] }, { exits: [{ ...exit, oneWay: true }] }]);
    expect(draw(...turned, { type: 'setWay', doorId: 'b/0/a', way: 'both' }).rooms[1].exits).toEqual([exit]);
  });

  it('keeps what shuts a door, and what is said of that, when the end that states it goes', () => {
    const shut = { flag: 'open', shutText: 'It is barred.' };
    const dungeon: any = cave([
      { id: 'a', exits: [{ direction: 'east', to: 'b' }] },
      { id: 'b', exits: [{ direction: 'west', to: 'a', ...shut }] },
    ]);
    const gesture = { type: 'setWay', doorId: 'a/0/b', way: 'forth' } as const;
    const made: any = editsFor(gesture, 1, sketchOf(dungeon), () => undefined);
    for (const edit of made.value) applyEdit(dungeon, edit);
    expect(dungeon.floors[0].rooms.map(({ exits }) => exits)).toEqual([
      [{ direction: 'east', to: 'b', oneWay: true, ...shut }],
      [],
    ]);
  });

  it('gives a room one thing and any items, and never drops the stairs for it', () => {
    const put = (piece, cell = at(0, 0)) => ({ type: 'place', at: cell, piece });
    const rat = { kind: 'monster', id: 'rat' };
    const { rooms } = draw(put(rat), put(KEY), put(KEY), put({ kind: 'fixture', id: 'ornate' }), {
      type: 'take',
      at: at(0, 0),
      piece: KEY,
    });
    expect(rooms[0]).toMatchObject({ chest: 'ornate', items: ['key'] });
    expect(rooms[0]).not.toHaveProperty('monster');
    expect(draw(put(rat, at(1, 0))).refusal).toContain('has the stairs');
  });

  it('renumbers floors as they are added, swapped and deleted', () => {
    const added = [
      { type: 'addFloor', floor: 1, layout: 'generated' },
      { type: 'addFloor', floor: 3, layout: 'drawn' },
    ];
    const outline = ({ dungeon }: any) => dungeon.floors.map(({ floor, rooms }) => [floor, rooms?.[0].id]);
    expect(
      outline(draw(...added, { type: 'swapFloors', floor: 2, other: 3 }, { type: 'removeFloor' })),
    ).toEqual([
      [1, 'landing'],
      [2, 'a'],
    ]);
  });
});

describe('the map of a pack on the disk', () => {
  async function openMap(files: Record<string, unknown>) {
    const { mods, call, view } = await openStudioOn(files);
    const [{ key }] = (await call('getEditablePacks')).packs;
    const { handle, file } = (await call('getEditor', { key })).entries.find(
      ({ kind }) => kind === 'dungeon',
    );
    return {
      view,
      call,
      key,
      file: path.join(mods, 'mine', file),
      plan: () => call('getDungeonPlan', { key, handle }),
      make: (gesture: object, floor = 1) => call('editDungeonPlan', { key, handle, floor, gesture }),
      written: () => parse(readFileSync(path.join(mods, 'mine', file), 'utf8')),
    };
  }

  it('is drawn while the pack does not load, with the pack’s own keys first on the palette', async () => {
    const { plan, make } = await openMap({
      ...CAVE_PACK,
      'mine/items/key.json': { id: 'key', name: 'Zinc Key', type: 'key' },
      'mine/monsters/bad.json': { id: 'bad', hp: 'lots' },
    });
    const { floors, palette } = await plan();
    expect(palette.find(({ id }) => id === 'keys').pieces[0]).toMatchObject({
      piece: KEY,
      fullId: 'mine:key',
    });

    const made = await make({ type: 'lockDoor', doorId: floors[0].drawing.doors[0].id, keyId: 'key' });
    expect(made.view.status).toBe('faulty');
    expect(made.plan.floors[0].drawing.doors[0].key.name).toBe('Zinc Key');
  });

  it('has, at the next gesture, a room that another editor added and an entry that is new', async () => {
    const { call, key, file, make, written } = await openMap(CAVE_PACK);
    const { view } = await make({ type: 'addRoom', at: at(9, 9) });
    const edits = [{ op: 'create', kind: 'item', value: { name: 'Tin Key', type: 'key' } }];
    await call('editPack', { key, revision: view.revision, edits });
    await call('getEditor', { key });
    const dungeon = written();
    dungeon.floors[0].rooms.push({ id: 'attic', at: [7, 7] });
    writeFileSync(file, JSON.stringify(dungeon));

    const { plan } = await make({ type: 'moveRooms', cells: [at(7, 7)], by: at(1, 0) });
    expect(plan.floors[0].drawing.rooms.at(-1)).toMatchObject({ id: 'attic', cell: at(8, 7) });
    expect(plan.palette.find(({ id }) => id === 'keys').pieces[0].name).toBe('Tin Key');
  });

  it('deletes the doors into a room with it', async () => {
    const rooms = [
      { id: 'a', at: [0, 0], exits: [{ direction: 'east', to: 'b' }] },
      { id: 'b', at: [1, 0], type: 'stairwell' },
    ];
    const { make, written } = await openMap({
      'mine/pack.json': manifest('mine'),
      'mine/dungeons/cave.json': cave(rooms),
    });
    for (const from of [at(0, 0), at(1, 0)]) await make({ type: 'addDoor', from, to: at(0, 1) });
    await make({ type: 'removeRooms', cells: [at(0, 1)] });
    expect(written()).toEqual(cave(rooms));
  });

  it('keeps a seed’s rooms of another pack’s dungeon in a patch, and draws on', async () => {
    const { view, make, written } = await openMap({
      'mine/pack.json': manifest('mine'),
      'mine/dungeons/ossuary.json': { patch: 'base:ossuary' },
    });
    const second = async () => (await view({ dungeonId: 'base:ossuary' })).floors[1];
    const { length } = (await second()).map.rooms;

    await make({ type: 'traceFloor', seed: '1' }, 2);
    const made = await make({ type: 'addDoor', from: at(0, 0), to: at(40, 40) }, 2);
    expect(made.view.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(made.plan.floors[1].drawing.rooms).toHaveLength(length + 1);
    expect(Object.keys((await second()).drawnRooms)).toHaveLength(length + 1);
    expect(written().floors.map(({ floor }) => floor)).toEqual([2]);

    const swapped = await make({ type: 'swapFloors', other: 1 }, 2);
    expect(swapped.view.status).toBe('loaded');
    expect(swapped.plan.floors.slice(0, 2).map(({ drawing }) => drawing !== null)).toEqual([true, false]);
  });
});
