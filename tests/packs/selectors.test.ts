import { describe, expect, it } from 'vitest';
import { EEL, pack } from './support/files';
import { load } from './support/packs';

const says = (id: string, statements: unknown, fields = {}) =>
  pack(id, { 'monsters/all.json': statements }, fields);
const monsters = (where?: object) => ({ kind: 'monster', where });
const SHOAL = [
  { ...EEL, hp: 10, tags: ['fish', 'small'] },
  { ...EEL, id: 'pike', hp: 20, type: 'elite', tags: ['fish'], moves: [{ id: 'snap', name: 'Snap' }] },
  { id: 'crab', name: 'Crab', hp: 30, damage: 1, modifiers: { damage: 1 }, escort: ['eel'] },
];

describe('a selector', () => {
  it.each([
    [{ type: 'elite' }, ['pike']],
    [{ type: 'basic' }, ['crab', 'eel']],
    [{ type: ['elite', 'boss'] }, ['pike']],
    [{ tags: 'fish' }, ['eel', 'pike']],
    [{ tags: ['fish', 'small'] }, ['eel']],
    [{ tags: null }, ['crab']],
    [{ id: ['eel', 'sea:crab'] }, ['crab', 'eel']],
    [{ escort: 'eel' }, ['crab']],
    [{ moves: 'snap' }, ['pike']],
    [{ modifiers: { damage: 1 } }, ['crab']],
    [{ damage: [3, 6], hp: 20 }, ['pike']],
    [{}, ['crab', 'eel', 'pike']],
  ])('finds by %j, before and after the pack that holds them', async (where, ids) => {
    const patch = { patch: monsters({ pack: 'sea', ...where }), score: 7 };
    const needsIds = 'id' in where || 'escort' in where;
    for (const id of needsIds ? ['zzz'] : ['aaa', 'zzz']) {
      const { registry, found } = await load({
        ...says('sea', SHOAL),
        ...says(id, patch, needsIds ? { dependencies: { sea: '*' } } : {}),
      });
      expect(found).toEqual([]);
      expect(registry.all('monster').flatMap(({ id, score }) => (score === 7 ? id : []))).toEqual(
        ids.map((each) => `sea:${each}`),
      );
    }
  });

  it('reaches an heir once, whether or not it inherits the field', async () => {
    const heirs = [
      { id: 'elver', extends: 'sea:eel' },
      { id: 'moray', extends: 'sea:eel', hp: 50 },
      { id: 'conger', extends: 'sea:eel', type: 'boss' },
    ];
    const files = {
      ...says('sea', SHOAL),
      ...says('heirs', heirs, { dependencies: { sea: '*' } }),
      ...says('hard', { patch: monsters({ type: 'basic' }), multiply: { hp: 2 } }),
    };
    for (const order of [
      ['hard', 'sea', 'heirs'],
      ['sea', 'hard', 'heirs'],
      ['sea', 'heirs', 'hard'],
    ]) {
      const { registry } = await load(files, { order });
      expect(heirs.map(({ id }) => registry.get('monster', `heirs:${id}`).hp)).toEqual([20, 100, 10]);
    }
  });

  it('gives way to a patch of its own pack that names the entry, and sees the tags of such patches', async () => {
    const { registry, found } = await load(
      says('sea', [
        ...SHOAL,
        { patch: 'pike', armor: 1 },
        { patch: monsters({ tags: 'fish' }), armor: 5 },
        { patch: 'crab', tags: ['fish'] },
      ]),
    );
    expect(found).toEqual([]);
    expect(['eel', 'pike', 'crab'].map((id) => registry.get('monster', `sea:${id}`).armor)).toEqual([
      5, 1, 5,
    ]);
  });

  it('follows a later patch that changes what it compares', async () => {
    const { registry } = await load({
      ...says('a', SHOAL),
      ...says('b', { patch: monsters({ type: 'elite' }), armor: 5 }),
      ...says(
        'c',
        [
          { patch: 'a:eel', type: 'elite' },
          { patch: 'a:pike', type: 'basic' },
        ],
        { dependencies: { a: '*' } },
      ),
      ...says('d', { patch: monsters({ type: 'elite', pack: 'a' }), score: 9 }),
    });
    expect(registry.get('monster', 'a:eel')).toMatchObject({ armor: 5, score: 9 });
    expect(registry.get('monster', 'a:pike').armor).toBe(0);
    expect(registry.get('monster', 'a:pike').score).toBeUndefined();
  });

  it('warns where it matches nothing', async () => {
    const { found, messages } = await load(says('a', { patch: monsters({ tags: 'undaed' }), armor: 1 }));
    expect(found).toEqual(['warning no-effect a/monsters/all.json:2:12']);
    expect(messages[0]).toContain('matches no monster');
  });

  it.each([['aaa'], ['zzz']])(
    "is passed over for a stranger's entry that it would break (%s)",
    async (id) => {
      const { registry, loaded, messages } = await load({
        ...says('sea', [
          { ...EEL, maxFloor: 1 },
          { ...EEL, id: 'pike' },
        ]),
        ...says(id, { patch: monsters({ pack: 'sea' }), minFloor: 2 }),
      });
      expect(loaded).toHaveLength(3);
      expect(['sea:eel', 'sea:pike'].map((each) => registry.get('monster', each).minFloor)).toEqual([
        undefined,
        2,
      ]);
      expect(messages).toEqual([expect.stringContaining('passed over for "sea:eel"')]);
    },
  );

  it('names one of the entries that it breaks', async () => {
    const { messages } = await load(says('a', { patch: monsters(), moves: [{ id: 'nip', hits: 2 }] }));
    expect(messages).toEqual([expect.stringMatching(/^"name" is missing.* This is in "base:\w+", which/)]);
  });

  it('does nothing at all from a faulty pack', async () => {
    const { registry } = await load({
      ...says('a', [{ patch: monsters(), armor: 9 }, { id: 'broken' }]),
      ...says('sea', SHOAL),
    });
    expect(registry.all('monster').filter(({ armor }) => armor === 9)).toEqual([]);
  });

  it.each([
    [{ patch: { kind: 'monsters' } }, 'invalid-value', 'Did you mean "monster"?'],
    [{ patch: { where: {} } }, 'missing-field', '"kind" is missing'],
    [{ patch: { kind: 'monster', type: 'elite' } }, 'unknown-field', 'There is no field "type"'],
    [{ patch: monsters({ typ: 'elite' }) }, 'unknown-field', 'Did you mean "type"?'],
    [{ patch: monsters({ type: 'elit' }) }, 'invalid-value', 'Did you mean "elite"?'],
    [{ patch: monsters({ id: 'gool' }) }, 'unknown-id', 'There is no monster "gool"'],
    [{ patch: monsters({ armor: '>2' }) }, 'invalid-value', 'No entry has ">2" here'],
    [{ patch: monsters({ tags: 'none' }), armour: 1 }, 'unknown-field', 'Did you mean "armor"?'],
    [{ patch: monsters(), hp: 0 }, 'invalid-value', '"hp" cannot be 0'],
    [{ patch: { kind: 'stat' }, unit: 'share' }, 'invalid-value', 'cannot change the "unit"'],
  ])('refuses %j', async (patch, code, words) => {
    const { codes, messages, loaded } = await load(says('a', patch));
    expect([codes, loaded]).toEqual([[code], ['base']]);
    expect(messages[0]).toContain(words);
  });
});
