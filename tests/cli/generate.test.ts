import { describe, expect, it } from 'vitest';
import { dungeonStateSchema } from '../../src-main/core/places/dungeon/state';
import { dreadward } from '../support/cli';
import { shippedContent } from '../support/content';
import { exit, monstersOf, roomsOf, STAIRS } from '../support/dungeons';
import { Play } from '../support/play';
import { tempFolder } from '../support/services';

const LANDMARKS = ['stairwell', 'threshold', 'boss'];

async function generated(...args: string[]) {
  const { status, stdout } = await dreadward('generate', ...args, '--json');
  expect(status).toBe(0);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function expectShare(list, matches, expected: number) {
  const share = list.filter(matches).length / list.length;
  const fourDeviations = 4 * Math.sqrt((expected * (1 - expected)) / list.length);
  expect(Math.abs(share - expected), `${share} against ${expected}`).toBeLessThanOrEqual(fourDeviations);
}

describe('generate', () => {
  it.each([
    { dread: 49, elites: 0.148, wrong: 0, hidden: 0 },
    { dread: 50, elites: 0.15, wrong: 0.05, hidden: 0 },
    { dread: 70, elites: 0.19, wrong: 0.1, hidden: 0.15 },
    { dread: 85, elites: 0.22, wrong: 0.2, hidden: 0.45 },
    { dread: 100, elites: 0.25, wrong: 0, hidden: 1 },
  ])('shows The Ossuary at Dread $dread with the stated rates', async ({ dread, elites, wrong, hidden }) => {
    const lines = await generated('ossuary', '--count', '500', '--dread', String(dread));
    const sizes = lines.map(({ dungeon }) =>
      Object.values(dungeon.floors)
        .map((floor) => roomsOf(floor).length)
        .join(),
    );
    expect(new Set(sizes)).toEqual(new Set(['5,5,5,5,8']));

    const [{ dungeon: first, witnesses }] = lines;
    const witnessed = Object.values(first.floors)
      .flatMap(roomsOf)
      .filter(({ type }) => dread < 100 && ['combat', 'treasure', 'event', 'rest'].includes(type));
    const pair = [expect.any(String), expect.any(String)];
    expect(witnesses).toEqual(
      Object.fromEntries(witnessed.map(({ id }) => [id, { sound: pair, air: pair }])),
    );

    const monstersOn = (floors) =>
      lines.flatMap(({ dungeon }) => floors.flatMap((floor) => monstersOf(dungeon.floors[floor])));
    expectShare(monstersOn([1]), (room) => room.isElite, 0);
    expectShare(monstersOn([2, 3, 4, 5]), (room) => room.isElite, elites);

    const rooms = lines.flatMap(({ dungeon, shown }) =>
      Object.values(dungeon.floors)
        .flatMap(roomsOf)
        .map(({ id, type }) => ({ type, shown: shown[id] })),
    );
    const isWrong = ({ type, shown }) => shown !== type && shown !== 'hidden';
    expectShare(rooms, ({ shown }) => shown === 'hidden', hidden);
    expectShare(
      rooms.filter(({ type }) => !LANDMARKS.includes(type)),
      isWrong,
      wrong,
    );
    expectShare(
      rooms.filter(({ type, shown }) => LANDMARKS.includes(type) || LANDMARKS.includes(shown)),
      isWrong,
      0,
    );
  });

  it('counts on from the seed, and shows the dungeon that a run of that seed has', async () => {
    const lines = await generated('base:ossuary', '--seed', '9', '--count', '2');
    expect(lines.map(({ seed }) => seed)).toEqual(['9', '10']);
    expect(dungeonStateSchema.safeParse(lines[1].dungeon).error).toBeUndefined();
    const { run } = new Play(shippedContent(), { dungeonId: 'base:ossuary', seed: '10' });
    expect(lines[1].dungeon.floors[5]).toEqual(run.place.dungeon.floors[5]);

    expect((await generated('ossuary', '--seed', 'cave', '--count', '2')).map(({ seed }) => seed)).toEqual([
      'cave',
      'cave+1',
    ]);
  });

  it('trims a seed, as the camp does', async () => {
    expect(await generated('ossuary', '--seed', ' cave\r')).toEqual(
      await generated('ossuary', '--seed', 'cave'),
    );
  });

  it('draws a floor, and lists the doors that text cannot show', async () => {
    const rooms = [
      {
        id: 'hall',
        items: ['lockpick'],
        exits: [exit('east', 'den'), exit('south', 'vault', { flag: 'lever' })],
      },
      { id: 'den', monster: 'ghoul', exits: [exit('down', 'stairs', { oneWay: true })] },
      { id: 'vault', chest: 'ornate' },
      STAIRS,
    ];
    const mods = tempFolder({ 'tiny.json': { id: 'tiny', name: 'Tiny', floors: [{ floor: 1, rooms }] } });
    const { stdout } = await dreadward('generate', 'tiny', '--mods', mods);
    expect(stdout).toMatchInlineSnapshot(`
      "Tiny, seed 1, Dread 0

      Floor 1: authored, 4 rooms

        [1 .]---[2 F]
          #
        [3 $]           [4 >]

        [1 .] Start. Hall. A passage. Danger: low. Lockpick
        [2 F] Den. A fight. Danger: medium. Ghoul. Sound: Iron clinks (a fight or treasure). Air: Fresh blood (a fight or something strange)
        [3 $] Vault. Treasure. Danger: low. Ornate chest. Sound: Dead stillness (treasure or shelter). Air: Dry cedar (treasure or shelter)
        [4 >] Stairs. The stairs. Danger: low
        [2 F] down to [4 >] (one way)

      "
    `);
  });

  it.each([[['osuary']], [['ossuary', '--dread', '101']], [['ossuary', '--count', '0']]])(
    'refuses %j as a wrong call',
    async (args) => {
      expect(await dreadward('generate', ...args, '--json')).toMatchObject({ status: 2, stdout: '' });
    },
  );
});
