import { describe, expect, it } from 'vitest';
import { proveDungeon } from '../../../src-main/analysis/solver';
import { shippedContent } from '../../support/content';
import { dungeonWith, exit, fixtureContent, keyNamed, seeds, STAIRS } from '../../support/dungeons';
import { GALLERY_WITH_DROPS, LOCKED_GALLERY, TWENTY_KEYS } from '../../support/large-floors';
import { lever, setsFlag, stage } from './real-play';
import { sampleSize } from '../../support/long';

function prove(floors: object[], fields = {}) {
  const { template, content } = stage(floors, fields);
  return proveDungeon(template, content, { seeds: 5 });
}
const codes = (floors: object[], fields = {}) => prove(floors, fields).map((finding) => finding.code);
const lockedHall = (fields: object, lock: object = { key: 'red' }) => ({
  rooms: [{ id: 'hall', exits: [exit('north', 'stairs', lock)], ...fields }, STAIRS],
});
const SHUT_OUT = ['unsolvable', 'unreachable-room'];
const GIVES_KEY = { type: 'giveItem', item: 'red' };

it('reports a generated lock that finds no door', () => {
  const locks = [{ key: 'red' }, { key: 'green', locks: 'prize' }];
  expect(prove([{ layoutType: 'linear', locks }])).toMatchObject([
    { severity: 'warning', code: 'no-effect', path: ['floors', 0, 'locks', 1] },
  ]);
  expect(codes([{ layoutType: 'branching', combatRooms: 5, locks }])).toEqual([]);
});

describe('a lever that opens the way', () => {
  const health = (amount: unknown, fields = {}) => ({ type: 'health', amount, ...fields });
  const { health: FULL } = stage([{}]).run.hero;
  const hall = (effects: object[]) =>
    lockedHall({ scenery: [lever('lever', [...effects, setsFlag('open')])] }, { flag: 'open' });

  it.each([
    ['takes all health', [health(-FULL)], SHUT_OUT],
    ['takes it in two parts', [health(1 - FULL), health([-9, -1])], SHUT_OUT],
    ['heals too early', [health(99), health(-FULL)], SHUT_OUT],
    ['heals too late', [health(-FULL), health(99)], SHUT_OUT],
    ['leaves one point', [health(1 - FULL)], []],
    ['heals in between', [health(1 - FULL), health(5), health(-5)], []],
    ['may spare the hero', [health(-9999, { chance: 0.5 })], []],
  ])('and %s', (_, effects, expected) => {
    expect(codes([hall(effects)])).toEqual(expected);
  });

  it('is named where it kills', () => {
    expect(prove([hall([health(-9999)])])[0].message).toContain('to use lever there kills a hero');
  });

  it('may kill by a curse, or by an event with no safe choice', () => {
    const jump = { id: 'jump', label: 'Jump', outcomes: [{ effects: [health(-9999)] }] };
    const entries = {
      blessing: [{ id: 'doom', name: 'Doom', effects: [health(-9999)] }],
      event: [
        { id: 'pit', name: 'Pit', choices: [jump] },
        { id: 'ledge', name: 'Ledge', choices: [jump, { id: 'wait', label: 'Wait' }] },
      ],
    };
    const codesWith = (effect: object) => {
      const content = fixtureContent({ ...entries, dungeon: [dungeonWith([hall([effect])])] });
      return proveDungeon(content.get('dungeon', 'test'), content, { seeds: 1 }).map(({ code }) => code);
    };
    expect(codesWith({ type: 'blessing', blessing: 'base:doom' })).toEqual(SHUT_OUT);
    expect(codesWith({ type: 'event', event: 'base:pit' })).toEqual(SHUT_OUT);
    expect(codesWith({ type: 'event', event: 'base:ledge' })).toEqual([]);
  });
});

describe('a door with a condition', () => {
  const hall = (condition: string, effects: object[], use = {}) =>
    lockedHall(
      { scenery: [{ id: 'lever', name: 'lever', use: { label: 'Pull', effects, ...use } }] },
      { if: condition },
    );

  it.each([
    ['a flag that a lever sets', hall("flag('open')", [setsFlag('open')]), []],
    ['a flag that nothing sets', hall("flag('open') && flag('other')", [setsFlag('open')]), SHUT_OUT],
    ['an item that a lever gives', hall("has('red')", [GIVES_KEY]), []],
    ['a flag that must stay unset', hall("!flag('alarm')", [setsFlag('alarm')]), ['dead-end']],
    ['a counter', hall("counter('pulls') > 0", [{ type: 'counter', counter: 'pulls' }]), []],
    [
      'a flag that is cleared',
      hall("flag('open')", [setsFlag('open'), { type: 'clearFlag', flag: 'open' }]),
      SHUT_OUT,
    ],
    [
      'a flag that is set under a formula',
      hall("flag('open')", [{ ...setsFlag('open'), if: 'gold > 5' }]),
      ['unproved'],
    ],
    [
      'a lever that has a formula of its own',
      hall("flag('open')", [setsFlag('open')], { requires: { if: 'gold > 5' } }),
      ['unproved'],
    ],
  ])('on %s', (_, floor, expected) => {
    expect(codes([floor])).toEqual(expected);
  });

  it('is unproved where a trigger sets its flag, and is reported at its formula', () => {
    const triggers = [{ on: 'kill', effects: [setsFlag('open')] }];
    expect(prove([hall("flag('open')", [])], { triggers })).toMatchObject([
      { code: 'unproved', path: ['floors', 0, 'rooms', 0, 'exits', 0, 'if'] },
    ]);
  });
});

describe('only what is certain counts', () => {
  it.each([
    ['a placed key', { items: ['red'] }, []],
    ['a sure drop', { monster: 'jailer' }, []],
    ['a likely drop', { monster: 'gambler' }, SHUT_OUT],
    ['scenery', { scenery: [lever('urn', [GIVES_KEY])] }, []],
    ['scenery that may give nothing', { scenery: [lever('urn', [{ ...GIVES_KEY, chance: 0.9 }])] }, SHUT_OUT],
    ['scenery that asks for gold', { scenery: [lever('urn', [GIVES_KEY], { gold: 1 })] }, SHUT_OUT],
    ['a key in the dark', { items: ['red', 'lamp'], dark: true }, SHUT_OUT],
  ])('%s', (_, fields, expected) => {
    expect(codes([lockedHall(fields)])).toEqual(expected);
  });

  it('the starting kit', () => {
    expect(codes([lockedHall({})], { startingKit: ['base:red'] })).toEqual([]);
    expect(codes([lockedHall({ items: ['red'], dark: true })], { startingKit: ['base:lamp'] })).toEqual([]);
  });

  it('a key from an earlier floor, if it cannot be missed', () => {
    const missable = lockedHall({ items: ['red'] }, {});
    expect(codes([lockedHall({ items: ['red'] }), {}, lockedHall({})])).toEqual([]);
    expect(codes([{ locks: [{ key: 'red' }] }, lockedHall({})])).toEqual([]);
    expect(codes([lockedHall({ monster: 'jailer' }, {}), lockedHall({})])).toEqual([]);
    expect(codes([lockedHall({ monster: 'jailer', passive: true }, {}), lockedHall({})])).toEqual(SHUT_OUT);
    expect(prove([missable, lockedHall({})])[0]).toMatchObject({
      floor: 2,
      message: expect.stringContaining('can be missed on the floors above'),
    });
  });

  it('an item that is no key opens nothing', () => {
    expect(prove([lockedHall({ items: ['coin'] }, { key: 'coin' })])[0].message).toContain(
      'whose type is not "key"',
    );
  });
});

describe('a choice that cannot be undone', () => {
  it('is a dead end where it shuts the only way', () => {
    const scenery = [
      lever('winch', [setsFlag('open')], { notFlag: 'cut' }),
      lever('knife', [setsFlag('cut')]),
    ];
    expect(prove([lockedHall({ scenery }, { flag: 'open' })])).toMatchObject([
      {
        code: 'dead-end',
        path: ['floors', 0, 'rooms', 0, 'scenery', 1, 'use'],
        moves: [{ text: 'use knife' }],
      },
    ]);
  });

  it('is a dead end where it spends the only coin, and unproved where there are several', () => {
    const slot = (id) => lever(id, [setsFlag(id), { type: 'takeItem', item: 'coin' }], { item: 'coin' });
    const floorWith = (items) => [
      lockedHall({ items, scenery: [slot('well'), slot('gate')] }, { flag: 'gate' }),
    ];
    expect(prove(floorWith(['coin']))).toMatchObject([
      { code: 'dead-end', moves: [{ text: 'take coin' }, { text: 'use well' }] },
    ]);
    expect(codes(floorWith(['coin', 'coin']))).toEqual(['unproved', 'unproved']);
  });

  it('is no dead end where a stairwell still leads out', () => {
    const pit = { id: 'pit', type: 'stairwell', extractOnly: true };
    const hall = { id: 'hall', exits: [exit('north', 'stairs'), exit('down', 'pit', { oneWay: true })] };
    expect(codes([{ rooms: [hall, pit, STAIRS] }])).toEqual([]);
  });
});

describe('a large floor', () => {
  it('of 200 rooms and 20 keys is proved, with or without drops', () => {
    expect(prove([LOCKED_GALLERY], { items: TWENTY_KEYS })).toEqual([]);
    expect(prove([GALLERY_WITH_DROPS], { items: TWENTY_KEYS })).toEqual([]);
  });

  it('is found to have its one trap among 2^20 sets of keys', () => {
    const rooms = GALLERY_WITH_DROPS.rooms.map((room) =>
      room.id === 'gate13' ? { ...room, exits: [exit('east', 'gate14')] } : room,
    );
    const [finding] = prove([{ rooms }], { items: TWENTY_KEYS });
    expect(finding).toMatchObject({
      code: 'dead-end',
      message: expect.stringContaining('needs the key "base:key13"'),
    });
  });

  it('of 2^24 routes that each hold different keys is left unproved', () => {
    const forks = seeds(24);
    const drop = (to) => exit('down', to, { oneWay: true });
    const rooms = [
      ...forks.flatMap((fork) => [
        { id: `fork${fork}`, exits: [drop(`left${fork}`), drop(`right${fork}`)] },
        ...['left', 'right'].map((side) => ({
          id: side + fork,
          items: [side + fork],
          exits: [drop(`fork${fork + 1}`)],
        })),
      ]),
      {
        id: 'fork25',
        type: 'stairwell',
        exits: forks.flatMap((fork) =>
          ['left', 'right'].map((side) => exit('east', `${side}_vault${fork}`, { key: side + fork })),
        ),
      },
      ...forks.flatMap((fork) => [{ id: `left_vault${fork}` }, { id: `right_vault${fork}` }]),
    ];
    const items = forks.flatMap((fork) => [keyNamed(`left${fork}`), keyNamed(`right${fork}`)]);
    expect(prove([{ rooms }], { items })).toMatchObject([
      { code: 'unproved', severity: 'warning', path: ['floors', 0] },
    ]);
  });
});

it('proves every shipped dungeon over many seeds', async () => {
  const content = await shippedContent();
  const dungeons = content.all('dungeon');
  expect(dungeons.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['base:ossuary', 'underground:underground']),
  );
  for (const template of dungeons)
    expect(proveDungeon(template, content, { seeds: sampleSize(200, 1000) }), template.id).toEqual([]);
});
