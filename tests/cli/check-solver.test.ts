import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { dreadward } from '../support/cli';
import { exit, keyNamed, STAIRS } from '../support/dungeons';
import { ROOT } from '../support/folders';
import { tempFolder } from '../support/services';

/** Checks a pack of one floor, written a room to a line. Each problem comes with the text that it points at. */
async function check(rooms: object[]) {
  const lines = [
    '{ "id": "maze", "name": "Maze", "floors": [{ "floor": 1, "layoutType": "authored", "rooms": [',
    ...rooms.map((room) => `${JSON.stringify(room)},`),
    '] }] }',
  ];
  const pack = tempFolder({
    'pack.json': { format: 1, id: 'test', name: 'Test', version: '1.0.0' },
    'items/keys.json': [keyNamed('iron'), keyNamed('brass')],
    'dungeons/maze.json': lines.join('\n'),
  });
  const { status, stdout } = await dreadward('check', pack, '--json');
  const problems = JSON.parse(stdout).problems.map((problem) => ({
    ...problem,
    room: rooms[problem.line - 2]?.id,
    pointsAt: lines[problem.line - 1].slice(problem.column - 1),
  }));
  return { status, problems };
}

const SOUND = { status: 0, problems: [] };

describe('check finds', () => {
  it('a key behind its own door', async () => {
    const floor = (keyRoom: string) =>
      [
        { id: 'porch', exits: [exit('east', 'hall')] },
        { id: 'hall', exits: [exit('north', 'vault', { key: 'iron' })] },
        { id: 'vault', exits: [exit('north', 'stairs')] },
        STAIRS,
      ].map((room) => (room.id === keyRoom ? { ...room, items: ['iron'] } : room));

    const { status, problems } = await check(floor('vault'));
    expect(status).toBe(1);
    expect(problems[0]).toMatchObject({
      severity: 'error',
      code: 'unsolvable',
      file: expect.stringMatching(/dungeons.maze\.json$/),
      room: 'hall',
      pointsAt: expect.stringMatching(/^"iron"/),
      message:
        'Floor 1, seed 1. No play reaches the exit, "stairs": the way north from "hall" needs the key "test:iron", ' +
        'which is found in "vault", behind that same door. Moves: east.',
    });
    expect(await check(floor('porch'))).toEqual(SOUND);
  });

  it("two keys behind each other's doors", async () => {
    const floor = (lock: object) => [
      { id: 'porch', exits: [exit('north', 'hall')] },
      { id: 'hall', exits: [exit('west', 'chapel', lock), exit('east', 'crypt', { key: 'brass' })] },
      { id: 'chapel', items: ['brass'] },
      { id: 'crypt', items: ['iron'], exits: [exit('east', 'stairs')] },
      STAIRS,
    ];

    expect((await check(floor({ key: 'iron' }))).problems[0]).toMatchObject({
      code: 'unsolvable',
      room: 'hall',
      pointsAt: expect.stringMatching(/^"brass"/),
      message: expect.stringContaining(
        'the way east from "hall" needs the key "test:brass", which is found in "chapel"; ' +
          'the way west from "hall" needs the key "test:iron", which is found in "crypt", ' +
          'behind the way east from "hall". Moves: north.',
      ),
    });
    expect(await check(floor({}))).toEqual(SOUND);
  });

  it('a one-way drop before a needed key', async () => {
    const floor = (drop: object) => [
      { id: 'hall', exits: [exit('west', 'closet'), exit('east', 'ledge')] },
      { id: 'closet', items: ['iron'] },
      { id: 'ledge', monster: 'ghoul', exits: [exit('down', 'pit', { oneWay: true, ...drop })] },
      { id: 'pit', exits: [exit('east', 'stairs', { key: 'iron' })] },
      STAIRS,
    ];

    expect(await check(floor({}))).toMatchObject({
      status: 1,
      problems: [
        {
          code: 'dead-end',
          room: 'ledge',
          pointsAt: expect.stringMatching(/^true/),
          message: expect.stringMatching(
            /takes the way down from "ledge".*"test:iron".*Moves: east, win the fight, down\.$/,
          ),
        },
      ],
    });
    expect(await check(floor({ key: 'iron' }))).toEqual(SOUND);
  });

  it('a room that nothing leads to', async () => {
    const floor = (door: object) => [
      { id: 'hall', exits: [exit('north', 'stairs')] },
      { id: 'attic', exits: [exit('down', 'hall', door)] },
      STAIRS,
    ];

    expect(await check(floor({ oneWay: true }))).toMatchObject({
      status: 0,
      problems: [
        {
          severity: 'warning',
          code: 'unreachable-room',
          room: 'attic',
          message: expect.stringMatching(/No play enters "attic": no exit leads there.*Moves: north\.$/),
        },
      ],
    });
    expect(await check(floor({}))).toEqual(SOUND);
  });
});

it("passes the guide's tower, and says what the guide says once its lock is moved", async () => {
  const guide = readFileSync(path.join(ROOT, 'docs', 'authored-floors.md'), 'utf8');
  const block = (label: string) => guide.split(`${label}\n`)[1].split('```')[0];
  const messagesFor = async (text: string) => {
    const { stdout } = await dreadward(
      'check',
      path.join(tempFolder({ 'tower.json': text }), 'tower.json'),
      '--json',
    );
    return JSON.parse(stdout).problems.map(({ message }) => message);
  };

  const tower = block('```jsonc tower.json');
  const lock = '"key": "iron_sluice_key", ';
  expect(await messagesFor(tower)).toEqual([]);
  expect(await messagesFor(tower.replace(lock, '').replace('"guarded"', `${lock}"guarded"`))).toEqual([
    block('```text finding').trim().replace('\n', ' '),
  ]);
});
