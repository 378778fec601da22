import { describe, expect, it } from 'vitest';
import { EEL, pack } from './support/files';
import { load } from './support/packs';

const patching = (id: string, ...patches: object[]) => pack(id, { 'dungeons/patch.json': patches });

async function patched(...patches: object[]) {
  const { found, registry } = await load({ ...patching('mod', ...patches), 'mod/monsters/eel.json': EEL });
  expect(found).toEqual([]);
  return {
    rat: registry.get('monster', 'plague_rat'),
    ossuary: registry.get('dungeon', 'ossuary'),
    registry,
  };
}

describe('a patch', () => {
  it('replaces plain fields and resets with null, from any content folder', async () => {
    const { rat } = await patched({ patch: 'base:plague_rat', hp: 30, armor: null });
    expect(rat).toMatchObject({ id: 'base:plague_rat', name: 'Plague Rat', hp: 30, armor: 0 });
  });

  it('adds to and removes from lists', async () => {
    const { ossuary } = await patched({
      patch: 'base:ossuary',
      add: { monsterPool: ['eel'] },
      remove: { monsterPool: ['ghoul'] },
    });
    expect(ossuary.monsterPool).toEqual(['base:plague_rat', 'mod:eel']);
  });

  it('removes by id, by floor or in full, and edits lists inside objects', async () => {
    const { rat, ossuary, registry } = await patched(
      {
        patch: 'plague_rat',
        remove: { drops: [{ item: 'cheese' }] },
        add: { lines: { death: ['Squeak.'] } },
      },
      { patch: 'giant_rat', remove: { moves: ['hide'], cycle: ['hide'] } },
      { patch: 'ossuary', remove: { floors: [2] } },
    );
    expect(rat).toMatchObject({ drops: [], lines: { death: ['Squeak.'] } });
    expect(registry.get('monster', 'giant_rat').moves.map(({ id }) => id)).toEqual(['bite']);
    expect(ossuary.floors.map(({ floor }) => floor)).toEqual([1]);
  });

  it('merges floors by number and moves by id', async () => {
    const { ossuary, rat } = await patched(
      { patch: 'ossuary', floors: [{ floor: 2, combatRooms: 9, lootMultiplier: null }, { floor: 3 }] },
      {
        patch: 'plague_rat',
        moves: [
          { id: 'bite', name: 'Gnaw' },
          { id: 'spit', name: 'Spit' },
        ],
      },
    );
    expect(ossuary.floors).toEqual([
      { floor: 1, combatRooms: 2, lootMultiplier: 1 },
      { floor: 2, combatRooms: 9 },
      { floor: 3 },
    ]);
    expect(rat.moves).toMatchObject([{ name: 'Gnaw', hits: 2 }, { id: 'hide' }, { id: 'spit', hits: 1 }]);
  });

  it('starts a list that is left out from the one that stood in for it', async () => {
    const { ossuary, registry } = await patched({
      patch: 'ossuary',
      add: { startingKit: ['cheese'] },
      floors: [{ floor: 2, add: { monsterPool: ['eel'] } }],
    });
    expect(ossuary.floors[1].monsterPool).toEqual(['base:plague_rat', 'base:ghoul', 'mod:eel']);
    expect(ossuary.startingKit).toEqual([...registry.tuning.defaults.startingKit, 'base:cheese']);
  });

  it.each([
    [{ add: { monsterpool: ['ghoul'] } }, 'unknown-field', '"monsterPool"?'],
    [{ bosId: null }, 'unknown-field', '"bossId"?'],
    [{ add: { name: ['x'] } }, 'invalid-value', 'is no list'],
    [{ add: { monsterPool: 'ghoul' } }, 'invalid-value', 'It is a list'],
    [{ add: ['ghoul'] }, 'invalid-value', 'holds lists by their names'],
    [{ name: null }, 'missing-field', '"name" is missing'],
    [{ id: 'mine' }, 'invalid-value', 'has no "id"'],
    [{ floors: [{ combatRooms: 1 }] }, 'missing-field', '"floor" is missing'],
    [{ floors: [{ floor: 1 }, { floor: 1 }] }, 'invalid-value', 'already has the floor 1'],
    [{ patch: 'base:osuary' }, 'unknown-id', 'Did you mean "base:ossuary"?'],
    [{ remove: { floors: [7] } }, 'no-effect', 'does not hold 7'],
  ])('is told what is wrong with %j', async (fields, code, advice) => {
    const { codes, messages } = await load(patching('mod', { patch: 'ossuary', ...fields }));
    expect(codes).toEqual([code]);
    expect(messages[0]).toContain(advice);
  });

  it('that breaks its target is left out with its whole pack, and costs nobody else', async () => {
    const { found, loaded, registry } = await load({
      ...patching('a', { patch: 'ghoul', hp: 99 }, { patch: 'plague_rat', hp: -1 }),
      ...patching('b', { patch: 'plague_rat', armor: 5 }),
    });
    expect(found).toEqual(['error invalid-value a/dungeons/patch.json:8:11']);
    expect(loaded).toEqual(['base', 'b']);
    expect(registry.get('monster', 'ghoul').hp).toBe(20);
    expect(registry.get('monster', 'plague_rat')).toMatchObject({ hp: [8, 12], armor: 5 });
  });

  it('is blamed for breaking an heir of its target, in its own file', async () => {
    const { found, messages, loaded } = await load(
      patching('mod', { patch: 'plague_rat', remove: { moves: ['hide'] } }),
    );
    expect(found).toEqual(['error unknown-id mod/dungeons/patch.json:3:14']);
    expect(messages[0]).toMatch(/This breaks "base:giant_rat" at .*all\.json:\d+:\d+: It has no move "hide"/);
    expect(loaded).toEqual(['base']);
  });
});

describe('two packs that patch one entry', () => {
  const rivals = { ...patching('a', { patch: 'ghoul', hp: 1 }), ...patching('b', { patch: 'ghoul', hp: 2 }) };

  it('get a warning that names both and the winner, where they set the same field', async () => {
    const { found, messages, registry } = await load(rivals);
    expect(found).toEqual(['warning overridden b/dungeons/patch.json:4:5']);
    expect(messages[0]).toMatch(/"a" \(at a\/dungeons\/patch.json:4:5\) and "b" set "hp".*"b" wins/);
    expect(registry.get('monster', 'ghoul').hp).toBe(2);
  });

  it("follow the player's order", async () => {
    const { messages, registry } = await load(rivals, { order: ['b', 'a'] });
    expect(messages[0]).toContain('"a" wins');
    expect(registry.get('monster', 'ghoul').hp).toBe(1);
  });

  it('get none where they add to one list, or set different fields of one floor', async () => {
    const { found, registry } = await load({
      ...patching('a', {
        patch: 'ossuary',
        add: { monsterPool: ['ghoul'] },
        floors: [{ floor: 1, restRooms: 1 }],
      }),
      ...patching('b', {
        patch: 'ossuary',
        add: { monsterPool: ['ghoul'] },
        floors: [{ floor: 1, eventRooms: 2 }],
      }),
    });
    expect(found).toEqual([]);
    expect(registry.get('dungeon', 'ossuary').monsterPool).toHaveLength(4);
    expect(registry.get('dungeon', 'ossuary').floors[0]).toMatchObject({ restRooms: 1, eventRooms: 2 });
  });
});

describe('extends', () => {
  it('sees its parent after all patches, those of later packs too', async () => {
    const { found, registry } = await load({
      ...pack('a', {
        'monsters/a.json': [
          { id: 'young', extends: 'old', armor: 7 },
          { id: 'old', extends: 'giant_rat' },
        ],
      }),
      ...pack('b', { 'items/a.json': { patch: 'young', name: 'Young' } }, { dependencies: { a: '*' } }),
      ...patching('z', { patch: 'plague_rat', hp: 77, armor: 2 }),
    });
    expect(found).toEqual([]);
    expect(registry.get('monster', 'a:young')).toMatchObject({
      name: 'Young',
      hp: 77,
      armor: 7,
      type: 'elite',
    });
  });

  it('keeps the meaning that an inherited bare id had for the pack that wrote it', async () => {
    const { registry } = await load(
      pack('mod', {
        'items/a.json': { id: 'cheese', name: 'Blue Cheese', type: 'valuable' },
        'monsters/a.json': { id: 'rat', extends: 'plague_rat', add: { drops: [{ item: 'cheese' }] } },
      }),
    );
    expect(registry.get('monster', 'mod:rat').drops.map(({ item }) => item)).toEqual([
      'base:cheese',
      'mod:cheese',
    ]);
  });

  it('prints a loop', async () => {
    const entries = [
      { id: 'a', extends: 'b' },
      { id: 'b', extends: 'a' },
      { id: 'c', extends: 'a' },
    ];
    const { codes, messages } = await load(pack('mod', { 'monsters/a.json': entries }));
    expect(codes).toEqual(['cycle', 'cycle']);
    expect(messages[0]).toContain('mod:a -> mod:b -> mod:a');
  });

  it("says how to extend the base game's entry of the same name", async () => {
    const { messages } = await load(pack('mod', { 'monsters/a.json': { id: 'ghoul', extends: 'ghoul' } }));
    expect(messages).toEqual([expect.stringContaining('write "base:ghoul"')]);
  });

  it('refuses an endless line of ancestors, and copies that would fill the memory', async () => {
    const line = Array.from({ length: 3000 }, (_, index) => ({
      id: `m${index}`,
      extends: index ? `m${index - 1}` : 'ghoul',
    }));
    const big = { ...EEL, lines: { hurt: Array(1000).fill('a'.repeat(4000)) } };
    const heirs = Array.from({ length: 100 }, (_, index) => ({ id: `m${index}`, extends: 'eel' }));
    expect(new Set((await load(pack('mod', { 'monsters/a.json': line }))).codes)).toEqual(
      new Set(['too-large']),
    );
    expect((await load(pack('mod', { 'monsters/a.json': [big, ...heirs] }))).codes).toEqual(['too-large']);
  });
});

describe('locate', () => {
  it('finds a field of an authored room through extends and patches', async () => {
    const { locate, found } = await load({
      ...pack('a', {
        'dungeons/keep.json': [
          '{"id": "keep", "name": "Keep", "floors": [{"floor": 1, "rooms": [',
          '  {"id": "cellar"},',
          '  {"id": "hall", "exits": [{"direction": "north", "to": "out"}]},',
          '  {"id": "out", "type": "stairwell"}]}]}',
        ].join('\n'),
        'dungeons/ruin.json':
          '{"id": "ruin", "extends": "keep", "floors": [{"floor": 1, "remove": {"rooms": ["cellar"]}}]}',
      }),
      ...pack(
        'b',
        {
          'dungeons/door.json': [
            '{"patch": "ruin", "floors": [{"floor": 1, "rooms": [{"id": "hall", "add": {"exits": [',
            '  {"direction": "east", "to": "den"}]}}, {"id": "den"}]}]}',
          ].join('\n'),
        },
        { dependencies: { a: '*' } },
      ),
    });
    const exit = (index: number) => locate('a:ruin', ['floors', 0, 'rooms', 0, 'exits', index, 'to']);
    expect(found).toEqual([]);
    expect(exit(0)).toMatchObject({ file: expect.stringContaining('keep.json'), line: 3, column: 57 });
    expect(exit(1)).toMatchObject({ file: expect.stringContaining('door.json'), line: 2, column: 31 });
    expect(locate('a:ruin', ['bossId'])).toMatchObject({
      file: expect.stringContaining('ruin.json'),
      line: 1,
    });
  });
});
