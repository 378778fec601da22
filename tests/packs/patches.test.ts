import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { explainEntry } from '../../src-main/packs/authoring';
import { ROOT } from '../support/folders';
import { EEL, pack } from './support/files';
import { load } from './support/packs';

const says = (id: string, statements: unknown, fields = {}) =>
  pack(id, { 'monsters/all.json': statements }, fields);
const after = (...ids: string[]) => ({ dependencies: Object.fromEntries(ids.map((id) => [id, '*'])) });
const WELL = {
  id: 'well',
  name: 'Well',
  choices: [
    { id: 'drink', label: 'Drink', requires: { gold: 1 }, effects: [{ type: 'health', amount: 3 }] },
    { id: 'wish', label: 'Wish' },
  ],
};
const SEA = {
  ...says('sea', {
    ...EEL,
    armor: 2,
    modifiers: { damage: 3, healing: 0.1 },
    moves: [
      { id: 'bite', name: 'Bite' },
      { id: 'coil', name: 'Coil', damage: 4 },
      { id: 'thrash', name: 'Thrash', damage: 'roll + 1' },
    ],
  }),
  'sea/events/well.json': WELL,
};

async function patched(...patches: object[]) {
  const result = await load({ ...SEA, ...says('a', patches, after('sea')) });
  return {
    ...result,
    eel: result.registry.get('monster', 'sea:eel'),
    well: result.registry.get('event', 'sea:well'),
  };
}

describe('merging', () => {
  it("changes one label of the base game's shrine, one modifier of its armour, and nothing else", async () => {
    const real = { baseDir: path.join(ROOT, 'content') };
    const { registry: before } = await load({}, real);
    const patches = [
      { patch: 'shrine_vitality', choices: [{ id: 'drink', label: 'Sip' }] },
      { patch: 'nailed_brigandine', modifiers: { armor: 4 } },
    ];
    const { registry, found } = await load(says('a', patches), real);
    const [shrine, armour] = [
      before.get('event', 'shrine_vitality'),
      before.get('item', 'nailed_brigandine'),
    ];
    expect(found).toEqual([]);
    expect([shrine.choices.length, Object.keys(armour.modifiers).length]).not.toContain(1);
    expect(registry.get('event', shrine.id)).toEqual({
      ...shrine,
      choices: shrine.choices.map((choice) => (choice.id === 'drink' ? { ...choice, label: 'Sip' } : choice)),
    });
    expect(registry.get('item', armour.id)).toEqual({
      ...armour,
      modifiers: { ...armour.modifiers, armor: 4 },
    });
  });

  it('goes to any depth, under extends too, and null takes a field away', async () => {
    const { registry, eel, found } = await patched(
      { id: 'spring', extends: 'well', choices: [{ id: 'drink', requires: { health: 2 } }] },
      { patch: 'eel', modifiers: { healing: null } },
    );
    expect(found).toEqual([]);
    expect(registry.get('event', 'a:spring').choices).toMatchObject([
      { requires: { gold: 1, health: 2 } },
      { id: 'wish' },
    ]);
    expect(eel.modifiers).toEqual({ damage: 3 });
  });

  it('merges a condition of the same type, and starts afresh with another', async () => {
    const locked = {
      id: 'cave',
      extends: 'ossuary',
      unlockCondition: { type: 'kill', monster: 'ghoul', count: 3 },
    };
    const conditionAfter = async (unlockCondition: object) =>
      (await patched(locked, { patch: 'cave', unlockCondition })).registry.get('dungeon', 'a:cave')
        .unlockCondition;
    expect(await conditionAfter({ monster: 'eel' })).toEqual({ type: 'kill', monster: 'sea:eel', count: 3 });
    expect(await conditionAfter({ type: 'item', item: 'cheese' })).toEqual({
      type: 'item',
      item: 'base:cheese',
    });
  });

  it('sets a field whole with replace, and links what is in it', async () => {
    const { eel, well, found } = await patched(
      { patch: 'eel', replace: { modifiers: { maxHealth: 1 }, escort: ['ghoul'] } },
      { patch: 'well', replace: { choices: [{ id: 'leave', label: 'Leave' }] } },
    );
    expect(found).toEqual([]);
    expect([eel.modifiers, eel.escort]).toEqual([{ maxHealth: 1 }, ['base:ghoul']]);
    expect(well.choices.map(({ id }) => id)).toEqual(['leave']);
  });

  it.each([
    [{ choices: [{ id: 'leave', label: 'Leave' }] }, true],
    [{ choices: [WELL.choices[0]] }, true],
    [{ choices: WELL.choices }, false],
    [{ choices: [{ id: 'drink', label: 'Sip' }] }, false],
    [{ add: { choices: [{ id: 'leave', label: 'Leave' }] } }, false],
  ])('warns of a list that is written out whole and inherits: %j', async (change, isWarned) => {
    const { messages } = await patched({ id: 'spring', extends: 'well', ...change });
    expect(messages).toEqual(isWarned ? [expect.stringMatching(/also keeps .*wish.*"replace"/)] : []);
  });
});

describe('multiply', () => {
  it('scales numbers, pairs, defaults, formulas, modifiers and the members of a list', async () => {
    const multiply = {
      hp: 1.25,
      armor: 2,
      modifiers: { damage: 1.5, healing: 3 },
      moves: { damage: 2, hits: 2 },
    };
    const { eel, found } = await patched({ patch: 'eel', multiply });
    expect(found).toEqual([]);
    expect(eel).toMatchObject({ hp: [13, 18], armor: 4, modifiers: { damage: 5, healing: 0.3 } });
    expect(eel.moves.map(({ damage, hits }) => [damage, hits])).toEqual([
      [undefined, 2],
      [8, 2],
      ['round((roll + 1) * 2)', 2],
    ]);
  });

  it('works inside one member', async () => {
    const { eel } = await patched({ patch: 'eel', moves: [{ id: 'coil', multiply: { damage: '1 + 2' } }] });
    expect(eel.moves.map(({ damage }) => damage)).toEqual([undefined, 12, 'roll + 1']);
  });

  it("applies two packs' factors, and rounds once", async () => {
    const by = (id: string, hp: number) => says(id, { patch: 'sea:eel', multiply: { hp } }, after('sea'));
    for (const order of [
      ['a', 'b'],
      ['b', 'a'],
    ]) {
      const { registry, found } = await load({ ...SEA, ...by('a', 0.11), ...by('b', 10) }, { order });
      expect([found, registry.get('monster', 'sea:eel').hp]).toEqual([[], [11, 15]]);
    }
  });

  it('holds a figure at its bound, and warns once for a selector', async () => {
    const { eel, messages } = await patched({
      patch: { kind: 'monster' },
      multiply: { hp: 0, modifiers: { damage: 1000 } },
    });
    expect([eel.hp, eel.modifiers.damage]).toEqual([[1, 1], 999]);
    expect(messages).toEqual([
      expect.stringMatching(/"hp" of .* past 1,/),
      expect.stringMatching(/"damage" of .* past 999,/),
    ]);
  });

  it.each([
    [{ score: 2 }, 'no-effect', 'nothing is multiplied'],
    [{ name: 2 }, 'invalid-value', 'is no number'],
    [{ armour: 2 }, 'unknown-field', 'Did you mean "armor"?'],
    [{ hp: -1 }, 'invalid-value', 'A factor is from 0 to 1000'],
    [{ hp: [1, 2] }, 'invalid-value', 'A factor is from 0 to 1000'],
    [{ hp: '150%' }, 'invalid-value', 'Write 1.5'],
    [{ hp: 'dread / 10' }, 'invalid-value', 'as the pack loads'],
    [2, 'invalid-value', 'holds factors by their fields'],
  ])('says what is wrong with %j', async (multiply, code, words) => {
    const { codes, messages } = await patched({ patch: 'eel', multiply });
    expect([codes, messages]).toEqual([[code], [expect.stringContaining(words)]]);
  });
});

describe('a patch of tuning', () => {
  it('merges and multiplies, and links its ids', async () => {
    const { tuning: before } = (await load({})).registry;
    const { registry, found } = await patched(
      { patch: 'configs/dread', tierStarts: { uneasy: 1 }, multiply: { perRoomByFloor: 2 } },
      { patch: 'configs/defaults.json', fallbackMonster: 'eel' },
      { patch: 'configs/dungeon', floors: [{ floor: 2, eliteChance: 1 }] },
    );
    expect(found).toEqual([]);
    expect(registry.tuning.dread).toEqual({
      ...before.dread,
      tierStarts: { ...before.dread.tierStarts, uneasy: 1 },
      perRoomByFloor: before.dread.perRoomByFloor.map((each) => each * 2),
    });
    expect(registry.tuning.defaults.fallbackMonster).toBe('sea:eel');
    expect(registry.tuning.dungeon.floors).toEqual(
      before.dungeon.floors.with(1, { ...before.dungeon.floors[1], eliteChance: 1 }),
    );
  });

  it.each([
    [{ patch: 'configs/dred' }, 'Did you mean "configs/dread"?'],
    [{ patch: 'configs/dread', descnt: 1 }, 'Did you mean "descent"?'],
    [{ patch: 'configs/dread', descent: null }, '"descent" is missing'],
    [{ patch: 'configs/dread', tierStarts: { uneasy: 99 } }, 'Each tier begins above the one before'],
  ])('leaves its whole pack out for %j', async (patch, words) => {
    const { registry, messages, eel } = await patched(
      patch,
      { patch: 'configs/combat', bagSize: 40 },
      { patch: 'eel', armor: 9 },
    );
    expect(messages).toEqual([expect.stringContaining(words)]);
    expect([registry.tuning.combat.bagSize === 40, eel.armor]).toEqual([false, 2]);
  });
});

describe('a clash', () => {
  const sets = (id: string, hp: number, fields = {}) => says(id, { patch: 'ghoul', hp }, fields);

  it.each([
    ['is settled by a pack that depends on both', sets('c', 3, after('a', 'b')), []],
    [
      'is settled through optional dependencies',
      sets('c', 3, { optionalDependencies: { a: '*', b: '*' } }),
      [],
    ],
    ['stands with the one that is not depended on', sets('c', 3, after('a')), ['Both "b"']],
    ['stands where the dependant leaves the field alone', pack('c', {}, after('a', 'b')), ['Both "a"']],
  ])('%s', async (_, third, warnings) => {
    const { messages } = await load({ ...sets('a', 1), ...sets('b', 2), ...third });
    expect(messages.map((message) => message.slice(0, 8))).toEqual(warnings);
  });

  it('is seen inside objects, in tuning, and where a value wipes out a factor', async () => {
    const { messages } = await load({
      ...says('a', [
        { patch: { kind: 'monster' }, multiply: { hp: 2 }, modifiers: { damage: 1 } },
        { patch: 'configs/dread', flee: 1 },
      ]),
      ...says('b', [
        { patch: 'ghoul', hp: 5, modifiers: { damage: 2, maxHealth: 1 } },
        { patch: 'configs/dread', flee: 2 },
      ]),
    });
    expect(messages.map((message) => /set "(.*?)"/.exec(message)?.[1])).toEqual([
      'hp',
      'modifiers.damage',
      'flee',
    ]);
  });
});

it('does not count the id that finds a member as a field that the patch sets', async () => {
  const patch = { patch: 'sea:eel', moves: [{ id: 'coil', hits: 2 }] };
  const { entries } = await load({ ...SEA, ...says('a', patch, after('sea')) });
  const { fields } = explainEntry(entries.get('sea:eel'));
  expect(fields.filter(({ pack: id }) => id === 'a').map((field) => field.path)).toEqual(['moves[1].hits']);
});
