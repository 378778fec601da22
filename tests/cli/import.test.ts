import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CONTENT_SCHEMAS } from '../../src-main/core/content';
import { packFromTrizbort } from '../../src-main/packs/authoring';
import { dreadward } from '../support/cli';
import { generate, roomsOf } from '../support/dungeons';
import { tempFolder } from '../support/services';

const room = (id: number, name: string, x: number, y: number, rest = '', objects = '') =>
  `<room id="${id}" name="${name}" x="${x}" y="${y}" w="96" h="64" ${rest}>${objects && `<objects>${objects}</objects>`}</room>`;
const dock = (end: string, index: number) =>
  `<dock index="${index}" id="${end.split(' ')[0]}" port="${end.split(' ')[1]}" />`;
const line = (id: number, from: string, to: string, rest = '') =>
  `<line id="${id}" ${rest}>${dock(from, 0)}${dock(to, 1)}</line>`;
const map = (pieces: string[], head = '') =>
  `\ufeff<?xml version="1.0" encoding="utf-8"?>\n${head}<trizbort><info><author>Ann</author></info><map>\n${pieces.join('\n')}\n</map></trizbort>`;

const MILL = map([
  room(
    1,
    'Loft',
    0,
    -128,
    'isDark="yes" description="Sacks &amp; dust.&#xD;&#xA;Mice."',
    'Sack|Sack|Either\\|or|',
  ),
  room(2, 'Yard', 0, 0, 'isStartRoom="yes"'),
  room(3, '水車', 800, 8),
  room(4, 'Yard', 800, 512),
  line(5, '2 n', '1 s', 'startText="Up" endText="down"'),
  line(6, '2 ene', '3 n', 'startText="Wade"'),
  line(7, '3 sw', '2 se', 'flow="oneWay" midText="The race takes you."'),
  line(8, '3 e', '3 s'),
  '<line id="9" endText="To town"><dock index="0" id="2" port="w" /><point index="1" x="-99" y="0" /></line>',
  line(10, '2 s', '77 n'),
]);

const convert = (text: string) => packFromTrizbort(Buffer.from(text), 'mill');
const dungeonOf = (text: string) => JSON.parse(new Map(convert(text).files).get('dungeons/map.json'));

async function run(text: string, ...more: string[]) {
  const folder = tempFolder({ 'in.trizbort': text });
  const pack = join(folder, 'mods', 'Old Mill');
  return {
    pack,
    mods: join(folder, 'mods'),
    map: join(folder, 'in.trizbort'),
    ...(await dreadward('import', join(folder, 'in.trizbort'), pack, ...more)),
  };
}

describe('import', () => {
  it('keeps each room and each docked line', () => {
    expect(dungeonOf(MILL).floors).toEqual([
      expect.objectContaining({
        start: 'yard',
        rooms: [
          {
            id: 'loft',
            name: 'Loft',
            description: 'Sacks & dust.\r\nMice.',
            at: [0, 0],
            dark: true,
            scenery: [
              { id: 'sack', name: 'Sack' },
              { id: 'sack_2', name: 'Sack' },
              { id: 'either_or', name: 'Either|or' },
            ],
          },
          {
            id: 'yard',
            name: 'Yard',
            description: '',
            at: [0, 1],
            type: 'stairwell',
            extractOnly: true,
            items: ['lantern'],
            exits: [
              { direction: 'up', to: 'loft' },
              { direction: 'east', label: 'Wade', to: 'room', back: 'north' },
            ],
          },
          {
            id: 'room',
            name: '水車',
            description: '',
            at: [1, 1],
            exits: [
              { direction: 'southwest', to: 'yard', oneWay: true, text: 'The race takes you.' },
              { direction: 'east', to: 'room', back: 'south' },
            ],
          },
          { id: 'yard_2', name: 'Yard', description: '', at: [1, 2] },
        ],
      }),
    ]);
  });

  it('writes a pack that loads and is drawn, says what it left, and never writes over it', async () => {
    const { status, stdout, stderr, pack, mods, map: file } = await run(MILL, '--json');
    expect([status, JSON.parse(stdout)]).toEqual([
      0,
      {
        rooms: 4,
        connections: 4,
        skipped: [
          { line: 9, reason: 'Its end is docked to no room. It reads "To town".' },
          { line: 10, reason: 'Its end is docked to a room that the map does not have.' },
        ],
      },
    ]);
    expect(stderr).toContain('No line leads from the start to 1 of the rooms: yard_2');
    const drawn = await dreadward('generate', 'old_mill:map', '--mods', mods);
    expect(drawn.stdout).toContain('[2 >] east "Wade" to [3 .] (back north)');
    expect(drawn.stdout).toContain('[3 .] east to [3 .]');

    const before = readFileSync(join(pack, 'pack.json'), 'utf8');
    expect(await dreadward('import', file, pack)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is already there'),
    });
    expect(readFileSync(join(pack, 'pack.json'), 'utf8')).toBe(before);
  });

  it.each([
    ['is cut off', MILL.slice(0, MILL.indexOf('<line')), 'cut off'],
    ['is empty', '', 'not a Trizbort map'],
    ['is other XML', '<svg><room id="1" /></svg>', 'not a Trizbort map'],
    ['has no rooms', map([]), 'no rooms'],
    ['leaves a room open', MILL.replace('</room>', ''), 'damaged'],
    ['uses an id twice', map([room(1, 'A', 0, 0), room(1, 'B', 0, 0)]), '"B" has no id of its own'],
    ['has too many rooms', map(Array.from({ length: 501 }, (_, id) => room(id, 'A', 0, 0))), '501 rooms'],
    [
      'has too many objects',
      map([room(1, 'Shop', 0, 0, '', 'a|'.repeat(101))]),
      'the room "Shop", at scenery',
    ],
    [
      'has too long a description',
      map([room(1, 'A', 0, 0, `description="${'a'.repeat(4001)}"`)]),
      'at description',
    ],
    ['is too large', MILL.padEnd(9_000_000), 'the most is 8 MB'],
    [
      'names an outside entity',
      map([room(1, '&x;', 0, 0)], '<!DOCTYPE a [<!ENTITY x SYSTEM "other.txt">]>'),
      'cannot be read',
    ],
  ])('writes nothing for a map that %s', async (_, text, message) => {
    const { status, stderr, pack, map: file } = await run(text);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect([existsSync(pack), readdirSync(join(file, '..'))]).toEqual([false, ['in.trizbort']]);
  });

  it('never expands an entity that the map declares', () => {
    const text = map(
      [room(1, '&a;', 0, 0, '', '&a; &amp;a;')],
      '<!DOCTYPE trizbort [<!ENTITY a "expanded">]>',
    );
    expect(dungeonOf(text).floors[0].rooms).toMatchObject([{ name: '&a;', scenery: [{ name: '&a; &a;' }] }]);
    expect(convert(text).notes).toEqual([expect.stringContaining('entities')]);
  });

  it('makes a door of each line, at any ports', () => {
    const ports = { n: 'north', nne: 'north', ne: 'northeast', s: 'south', sw: 'southwest' };
    const end = fc.tuple(fc.nat(2), fc.constantFrom(...Object.keys(ports)));
    fc.assert(
      fc.property(fc.array(fc.tuple(end, end, fc.boolean()), { maxLength: 12, size: 'max' }), (lines) => {
        const text = map([
          ...[0, 1, 2].map((id) => room(id, `r${id}`, 0, (id % 2) * 128)),
          ...lines.map(([from, to, isOneWay], index) =>
            line(index + 3, from.join(' '), to.join(' '), isOneWay ? 'flow="oneWay"' : ''),
          ),
        ]);
        const rooms = roomsOf(generate(CONTENT_SCHEMAS.dungeon.parse(dungeonOf(text))).floors[1]);
        const doors = rooms.flatMap(({ connections }, from) =>
          connections.map(
            ({ direction, targetRoomId }) =>
              `${from} ${direction} ${rooms.findIndex(({ id }) => id === targetRoomId)}`,
          ),
        );
        const drawn = lines.flatMap(([[from, out], [to, back], isOneWay]) => [
          `${from} ${ports[out]} ${to}`,
          ...(isOneWay ? [] : [`${to} ${ports[back]} ${from}`]),
        ]);
        expect(new Set(doors)).toEqual(new Set(drawn));
        expect(new Set(rooms.map(({ cell }) => `${cell.x} ${cell.y}`)).size).toBe(3);
      }),
      { seed: 20, numRuns: 100 },
    );
  });
});
