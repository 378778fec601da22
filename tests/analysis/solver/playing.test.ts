import { describe, expect, it } from 'vitest';
import { proveDungeon, provisionsFor } from '../../../src-main/analysis/solver';
import type { SeededRNG } from '../../../src-main/core/foundation';
import { exit, roomNamed, seeds, STAIRS } from '../../support/dungeons';
import { sampleSize } from '../../support/long';
import { compareWithPlay } from './comparison';
import { lever, setsFlag, stage } from './real-play';

function prove(...floors: object[][]) {
  const { template, content } = stage(floors.map((rooms) => ({ rooms })));
  return proveDungeon(template, content, { seeds: 2 });
}
const codes = (...floors: object[][]) => prove(...floors).map(({ code }) => code);
const hall = (door: object, fields = {}) => [
  { id: 'hall', exits: [exit('north', 'stairs', door)], ...fields },
  STAIRS,
];
const crank = (effects: object[], fields = {}) => ({
  scenery: [{ id: 'crank', name: 'crank', use: { label: 'Turn', effects, repeat: true, ...fields } }],
});
const clears = (flag: string) => ({ type: 'clearFlag', flag });
const TURN = { type: 'counter', counter: 'turns' };
const DEATH = { type: 'health', amount: -999 };
const SHUT_OUT = ['unsolvable', 'unreachable-room'];

describe('the solver follows', () => {
  it.each([
    ['a counter that rises for ever', hall({ if: "counter('turns') >= 3" }, crank([TURN])), []],
    ['one that toggles a door', hall({ if: "counter('turns') % 2 == 1" }, crank([TURN])), []],
    ['one that can be turned too far', hall({ if: "counter('turns') == 3" }, crank([TURN])), ['dead-end']],
    [
      'one that is turned only once',
      hall({ if: "counter('turns') >= 3" }, crank([TURN], { repeat: false })),
      SHUT_OUT,
    ],
    ['an "or"', hall({ if: "flag('a') || has('red')" }, { items: ['red'] }), []],
    ['a hidden door that is found', hall({ hiddenUntil: "flag('a')" }, crank([setsFlag('a')])), []],
    ['one that is not', hall({ hiddenUntil: "flag('a')" }), SHUT_OUT],
    ['a search that may be tried again', hall({ flag: 'a' }, crank([{ ...setsFlag('a'), chance: 0.1 }])), []],
    [
      'what the first room gives',
      hall({ key: 'red' }, { onFirstEnter: [{ type: 'giveItem', item: 'red' }] }),
      [],
    ],
    ['a key on a monster', hall({ if: "has('red') || flag('a')" }, { monster: 'jailer' }), []],
    ['scenery that moves the hero', [{ id: 'hall', ...crank([], { to: 'stairs' }) }, STAIRS], []],
    ['a door that kills', hall({ effects: [DEATH] }), SHUT_OUT],
    ['a room that kills', [hall({})[0], { ...STAIRS, onEnter: [DEATH] }], SHUT_OUT],
    ['a first room that kills', hall({}, { onEnter: [DEATH] }), [...SHUT_OUT, 'unreachable-room']],
    [
      'a door that kills whoever has no lamp',
      hall({ effects: [{ ...DEATH, if: "!has('lamp')" }] }),
      SHUT_OUT,
    ],
    ['the same, with a lamp', hall({ effects: [{ ...DEATH, if: "!has('lamp')" }] }, { items: ['lamp'] }), []],
  ])('%s', (_, rooms, expected) => {
    expect(codes(rooms)).toEqual(expected);
  });

  it('each way that a door of chance can lead', () => {
    const door = { direction: 'down', to: [{ room: 'stairs', weight: 99 }, { room: 'pit' }] };
    expect(prove([{ id: 'hall', exits: [door] }, { id: 'pit' }, STAIRS])).toMatchObject([
      {
        code: 'dead-end',
        path: ['floors', 0, 'rooms', 0, 'exits', 0, 'to'],
        moves: [{ text: 'down (by chance to "pit")' }],
      },
    ]);
  });

  it('a door that shuts behind the hero, and names it', () => {
    const slams = exit('down', 'cellar', { if: "!flag('slam')", effects: [setsFlag('slam')] });
    expect(
      prove([{ id: 'hall', exits: [exit('north', 'stairs'), slams] }, { id: 'cellar' }, STAIRS]),
    ).toMatchObject([
      {
        code: 'dead-end',
        path: ['floors', 0, 'rooms', 0, 'exits', 1, 'effects'],
        message: expect.stringContaining('the way up from "cellar" needs the flag "slam" not to be set'),
      },
    ]);
  });

  it('a counter and a cleared flag down the stairs, where all plays agree on them', () => {
    const counted = hall({ if: "counter('turns') == 2" }, { onFirstEnter: [TURN] });
    expect(codes(hall({}, { onFirstEnter: [TURN] }), counted)).toEqual([]);
    expect(codes(hall({}, crank([TURN])), counted)).toEqual(['unproved']);
    const setThenCleared = [
      hall({}, { onFirstEnter: [setsFlag('a')] })[0],
      { ...STAIRS, onEnter: [clears('a')] },
    ];
    expect(codes(hall({}, { onFirstEnter: [setsFlag('a')] }), hall({ flag: 'a' }))).toEqual([]);
    expect(codes(setThenCleared, hall({ flag: 'a' }))).toEqual(SHUT_OUT);
  });
});

describe('it leaves unproved', () => {
  it.each([
    ['a death that hangs on gold', hall({ effects: [{ ...DEATH, if: 'gold < 5' }] })],
    [
      'a counter that is added to by Dread',
      hall({ if: "counter('turns') > 9" }, crank([{ ...TURN, add: 'dread' }])),
    ],
    [
      'a counter with too many values',
      hall({ if: "counter('turns') * 2 > 9" }, crank([{ ...TURN, add: [-100, 100] }])),
    ],
  ])('%s', (_, rooms) => {
    expect(codes(rooms)).toEqual(['unproved']);
  });
});

it('gives a play that starts further in what the way there would have', () => {
  const rooms = hall(
    { if: "counter('turns') >= 2", effects: [{ type: 'giveItem', item: 'red' }], key: 'green' },
    { ...crank([TURN]), items: ['green'] },
  );
  const { template, content, run } = stage([{ rooms }]);
  const { dungeon } = run.place;
  expect(provisionsFor(dungeon, roomNamed(dungeon, 'stairs'), { template, registry: content })).toEqual({
    itemIds: ['base:green'],
    flags: [],
    counters: [{ id: 'turns', value: 2 }],
  });
});

function randomRooms(rng: SeededRNG) {
  const ids = seeds(rng.int(3, 5)).map((number) => `r${number}`);
  const flag = () => rng.pick(['a', 'b']);
  const effect = () =>
    rng.pick([
      setsFlag(flag()),
      setsFlag(flag()),
      clears(flag()),
      { ...TURN, set: rng.int(0, 2) },
      { ...setsFlag(flag()), if: "counter('turns') == 1" },
    ]);
  const condition = () =>
    rng.pick([`flag('${flag()}')`, `!flag('${flag()}')`, "flag('a') || has('red')", "counter('turns') < 2"]);
  const rooms = ids.map((id, index) => {
    const onward = ids[index + 1] ?? 'stairs';
    const exits = [onward, ...(rng.chance(0.5) ? [rng.pick(ids)] : [])].map((to, place) => ({
      label: `${id} ${place}`,
      direction: 'north',
      to: rng.chance(0.12) ? [{ room: to }, { room: rng.pick(ids) }] : to,
      oneWay: rng.chance(0.2),
      ...rng.pick([{}, {}, {}, {}, { if: condition() }, { hiddenUntil: condition() }, { key: 'base:red' }]),
      effects: rng.chance(0.2) ? [effect()] : [],
    }));
    const use = {
      ...lever('lever', [effect()]).use,
      repeat: rng.chance(0.5),
      ...(rng.chance(0.15) && { to: rng.pick(ids) }),
    };
    return {
      id,
      exits,
      ...rng.pick([
        {},
        {},
        {},
        { onEnter: [effect()] },
        { onFirstEnter: [effect()] },
        { items: ['base:red'] },
      ]),
      scenery: rng.chance(0.45) ? [{ id: 'lever', name: 'lever', use }] : [],
    };
  });
  return [...rooms, STAIRS];
}

it('agrees, on floors that act and count, with a search that plays every way through the whole game', () => {
  const verdicts = compareWithPlay(randomRooms, sampleSize(60, 600));
  for (const count of Object.values(verdicts)) expect(count).toBeGreaterThan(5);
});
