import { rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { exit, STAIRS } from '../../support/dungeons';
import { writeFiles } from '../../support/folders';
import { cave, CAVE_PACK, manifest, MOUTH, openStudioOn } from './open-studio';

const sizesOf = ({ floors }) => floors.map(({ map }) => map.rooms.length);

describe('the Studio', () => {
  it('notices a pack that is written, and one that is deleted, while it is open', async () => {
    const { mods, view } = await openStudioOn({});
    const shows = (matcher) =>
      vi.waitFor(async () => expect((await view()).dungeonId).toEqual(matcher), {
        timeout: 60_000,
        interval: 100,
      });
    await shows(expect.stringMatching(/^base:/));
    writeFiles(mods, CAVE_PACK);
    await shows('mine:cave');
    rmSync(path.join(mods, 'mine'), { recursive: true });
    await shows(expect.stringMatching(/^base:/));
  });

  it('keeps the last version through one broken save after another, and only of what they touch', async () => {
    const { view, save } = await openStudioOn(CAVE_PACK);
    await save({ 'mine/dungeons/cave.json': cave([{ ...MOUTH, monster: 'gohul' }, STAIRS]) });
    expect(await view()).toMatchObject({
      dungeonId: 'mine:cave',
      isOutdated: true,
      problems: [{ code: 'unknown-id', place: expect.stringMatching(/^mine.dungeons.cave\.json:\d+:\d+$/) }],
    });

    await save({ 'mine/pack.json': '{' });
    expect(await view()).toMatchObject({ dungeonId: 'mine:cave', isOutdated: true });
    expect(await view({ dungeonId: 'base:ossuary' })).toMatchObject({ isOutdated: false });

    await save({ ...CAVE_PACK, 'mine/dungeons/cave.json': cave([STAIRS]) });
    const mended = await view();
    expect([mended.isOutdated, mended.problems, sizesOf(mended)]).toEqual([false, [], [1]]);
  });

  it('keeps a patched dungeon as patched while the patch is broken', async () => {
    const patch = { patch: 'base:ossuary', floors: [{ floor: 1, roomCount: null, restRooms: 3 }] };
    const { view, save } = await openStudioOn({
      'tweak/pack.json': manifest('tweak'),
      'tweak/dungeons/patch.json': patch,
    });
    await save({ 'tweak/dungeons/patch.json': '{ "patch": ' });
    const stale = await view({ dungeonId: 'base:ossuary' });
    expect([stale.isOutdated, sizesOf(stale)]).toEqual([true, [8, 5, 5, 5, 8]]);
  });

  it('goes on following a sound pack while another that patches its dungeon is faulty', async () => {
    const { view, save } = await openStudioOn({
      ...CAVE_PACK,
      'tweak/pack.json': { ...manifest('tweak'), dependencies: { mine: '*' } },
      'tweak/dungeons/patch.json': { patch: 'mine:cave', name: 'Grotto' },
    });
    await save({ 'tweak/dungeons/patch.json': '{' });
    await save({ 'mine/dungeons/cave.json': cave([STAIRS]) });
    const edited = await view({ dungeonId: 'mine:cave' });
    expect([edited.isOutdated, sizesOf(edited)]).toEqual([false, [1]]);
  });

  it('goes on following a pack whose dungeon has a monster that a faulty pack patched', async () => {
    const { view, save } = await openStudioOn({
      ...CAVE_PACK,
      'mine/dungeons/cave.json': cave([{ ...MOUTH, monster: 'ghoul' }, STAIRS]),
      'tweak/pack.json': manifest('tweak'),
      'tweak/monsters/patch.json': { patch: 'base:ghoul', hp: 1 },
    });
    await save({ 'tweak/monsters/patch.json': '{' });
    await save({ 'mine/dungeons/cave.json': cave([STAIRS]) });
    const edited = await view({ dungeonId: 'mine:cave' });
    expect([edited.isOutdated, sizesOf(edited)]).toEqual([false, [1]]);
  });

  it("draws the solver's verdict on the map, with the moves that show it", async () => {
    const rooms = [
      { id: 'mouth', exits: [exit('east', 'stairs'), exit('north', 'ledge')] },
      { id: 'ledge', exits: [exit('down', 'pit', { oneWay: true })] },
      { id: 'pit' },
      { id: 'lost' },
      STAIRS,
    ];
    const { view } = await openStudioOn({ 'cave.json': cave(rooms) });
    const { floors, problems } = await view();
    const { map, marks, verdict } = floors[0];

    expect(verdict.label).toBe('Dead end');
    expect(map.rooms.map((room) => marks.find((mark) => mark.roomId === room.id)?.badge)).toEqual([
      undefined,
      '!',
      '2',
      '?',
      undefined,
    ]);
    expect(problems).toMatchObject([
      { code: 'dead-end', place: expect.stringMatching(/^cave\.json:\d+/) },
      { code: 'unreachable-room' },
    ]);
  });

  it('plays from a room at a Dread, and refuses what is not there', async () => {
    const { host, call, view } = await openStudioOn({});
    const subject = { dungeonId: 'base:ossuary', seed: '3', dread: 60 };
    const roomId = (await view(subject)).floors[3].map.rooms.at(-1).id;
    const refusalOf = async (channel, request) => (await host.handle(channel, request)).error?.code;

    expect(await refusalOf('playFromRoom', { ...subject, seed: '4', roomId })).toBe('ROOM_NOT_FOUND');
    expect(await refusalOf('playFromRoom', { ...subject, dungeonId: 'gone', roomId })).toBe(
      'UNKNOWN_DUNGEON',
    );
    expect(
      await refusalOf('startSimulation', { dungeonId: 'base:ossuary', seed: '1', bot: 'wise', runs: 1 }),
    ).toBe('UNKNOWN_BOT');

    await call('playFromRoom', { ...subject, roomId });
    const { playtest, screen } = await call('getView');
    expect([playtest, screen.dread.value, screen.map.rooms.find((room) => room.state === 'here').id]).toEqual(
      [true, 60, roomId],
    );
  });

  it('lends a playtest the keys and flags that lead to its room, and no others', async () => {
    const winch = {
      id: 'winch',
      name: 'Winch',
      use: { label: 'Turn', effects: [{ type: 'flag', flag: 'up' }] },
    };
    const keys = ['iron', 'bone', 'lead'].map((name) => `${name}_sluice_key`);
    const above = [
      { id: 'porch', items: [keys[0]], exits: [exit('east', 'stairs', { key: keys[0] })] },
      STAIRS,
    ];
    const below = [
      {
        id: 'hall',
        items: keys.slice(1),
        scenery: [winch],
        exits: [exit('east', 'vault', { key: keys[1], flag: 'up' })],
      },
      {
        id: 'vault',
        exits: [exit('north', 'stairs', { key: keys[0] }), exit('south', 'safe', { key: keys[2] })],
      },
      { id: 'safe' },
      STAIRS,
    ];
    const floors = [above, below].map((rooms, index) => ({ floor: index + 1, rooms }));
    const { call, view } = await openStudioOn({ 'cave.json': { ...cave([]), floors } });
    const roomId = (await view()).floors[1].map.rooms[1].id;

    await call('playFromRoom', { dungeonId: 'cave:cave', seed: '1', dread: 0, roomId });
    const { choices } = (await call('getView')).screen;
    expect(choices.filter(({ unavailable }) => !unavailable).map(({ id }) => id.split('/')[1])).toEqual([
      'west',
      'north',
    ]);
  });

  it('says why a simulation failed', async () => {
    const startSimulationWorker = () => {
      throw new Error('no threads');
    };
    const { call } = await openStudioOn({}, { startSimulationWorker });
    await call('startSimulation', { dungeonId: 'base:ossuary', seed: '1', bot: 'random', runs: 5 });
    await vi.waitFor(async () => {
      expect(await call('getSimulation')).toMatchObject({
        progress: null,
        result: null,
        failure: expect.stringContaining('no threads'),
      });
    });
  });
});
