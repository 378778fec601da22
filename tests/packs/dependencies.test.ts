import { describe, expect, it } from 'vitest';
import { reachableEntries } from '../../src-main/packs';
import { EEL, manifest, pack, under, zip } from './support/files';
import { load } from './support/packs';

const eelPack = (id: string, fields: object = {}) =>
  pack(id, { 'monsters/eel.json': { ...EEL, name: `Eel of ${id}` } }, fields);
const heirPack = (parent: string, fields: object = {}) =>
  pack('user', { 'monsters/a.json': { id: 'heir', extends: parent } }, fields);
const needing = (...ids: string[]) => ({ dependencies: Object.fromEntries(ids.map((id) => [id, '^1.0.0'])) });

describe('load order', () => {
  it("is dependencies first, then the player's order, then id", async () => {
    const files = { ...pack('a', {}, needing('d')), ...pack('b'), ...pack('c'), ...pack('d') };
    expect((await load(files)).loaded).toEqual(['base', 'b', 'c', 'd', 'a']);
    expect((await load(files, { order: ['a', 'd', 'c'] })).loaded).toEqual(['base', 'd', 'a', 'c', 'b']);
  });

  it('never leaves out the base game', async () => {
    expect((await load(pack('a'), { disabled: 'all' })).loaded).toEqual(['base']);
    expect((await load(pack('a'), { disabled: ['base'] })).loaded).toEqual(['base', 'a']);
  });
});

describe('a bare id', () => {
  it("is the pack's own, else a required dependency's, else the base game's", async () => {
    const ghoul = { 'monsters/g.json': { ...EEL, id: 'ghoul' } };
    const pool = {
      'dungeons/a.json': { patch: 'base:ossuary', monsterPool: ['eel', 'ghoul', 'plague_rat'] },
    };
    const { registry } = await load({
      ...eelPack('lib'),
      ...under('lib', ghoul),
      ...eelPack('user', needing('lib')),
      ...under('user', pool),
    });
    expect(registry.get('dungeon', 'ossuary').monsterPool).toEqual([
      'user:eel',
      'lib:ghoul',
      'base:plague_rat',
    ]);
  });

  it('that two dependencies have is an error that names both', async () => {
    const { codes, messages } = await load({
      ...eelPack('a'),
      ...eelPack('b'),
      ...heirPack('eel', needing('a', 'b')),
    });
    expect(codes).toEqual(['ambiguous-id']);
    expect(messages[0]).toContain('"a:eel" or "b:eel"');
  });

  it('never means the entry of a pack that is merely installed', async () => {
    const { codes, messages } = await load({ ...eelPack('lib'), ...heirPack('eel') });
    expect(codes).toEqual(['unknown-id']);
    expect(messages[0]).toContain('Did you mean "lib:eel"?');
  });
});

describe('a dependency', () => {
  const user = heirPack('eel', needing('lib'));

  it.each([
    ['absent', {}, {}],
    ['too old', eelPack('lib', { version: '0.9.0' }), {}],
    ['too new', eelPack('lib', { version: '2.0.0' }), {}],
    ['itself faulty', pack('lib', { 'monsters/eel.json': { ...EEL, hp: 0 } }), {}],
    ['itself faulty', { 'lib/pack.json': '{"id": "lib", oops}' }, {}],
    ['turned off', eelPack('lib'), { disabled: ['lib'] }],
  ])('that is %s is said to be so, and nothing more', async (reason, lib, options) => {
    const { packs, loaded } = await load({ ...lib, ...user }, options);
    expect(packs.find(({ id }) => id === 'user')?.problems).toMatchObject([
      { code: 'dependency', message: expect.stringContaining(reason), line: 7, column: 5 },
    ]);
    expect(loaded).not.toContain('user');
  });

  it('in a loop is printed, and takes down those that need it', async () => {
    const files = {
      ...pack('a', {}, needing('b')),
      ...pack('b', {}, needing('a')),
      ...pack('c', {}, needing('a')),
      ...pack('d'),
    };
    const { codes, messages, loaded } = await load(files);
    expect(codes).toEqual(['cycle', 'cycle', 'dependency']);
    expect(messages[0]).toContain('a -> b -> a');
    expect(loaded).toEqual(['base', 'd']);
  });

  it('that is used and not declared works with a warning, and fails without the pack', async () => {
    const withIt = await load({ ...eelPack('zoo'), ...heirPack('zoo:eel') });
    expect(withIt.found).toEqual(['warning dependency user/monsters/a.json:3:14']);
    expect(withIt.loaded).toEqual(['base', 'zoo', 'user']);
    expect((await load(heirPack('zoo:eel'))).codes).toEqual(['unknown-id']);
  });
});

describe('an optional dependency', () => {
  const optional = (id: string) => ({ optionalDependencies: { [id]: '^1.0.0' } });
  const patches = [
    { patch: 'zoo:eel', hp: 50 },
    { patch: 'ossuary', add: { monsterPool: ['zoo:eel'] } },
  ];
  const user = pack('user', { 'monsters/a.json': patches }, optional('zoo'));

  it('is patched where it is there', async () => {
    const { found, registry } = await load({ ...user, ...eelPack('zoo') });
    expect(found).toEqual([]);
    expect(registry.get('monster', 'zoo:eel').hp).toBe(50);
    expect(registry.get('dungeon', 'ossuary').monsterPool).toContain('zoo:eel');
  });

  it.each([
    ['absent', {}],
    ['faulty', eelPack('zoo', { colour: 'red' })],
  ])('that is %s has the patches that name it skipped', async (_, zoo) => {
    const { packs, registry } = await load({ ...user, ...zoo });
    expect(packs.find(({ id }) => id === 'user')).toMatchObject({ status: 'loaded', problems: [] });
    expect(registry.get('dungeon', 'ossuary').monsterPool).toHaveLength(2);
  });

  it('must fit its range, and cannot be leaned on by an entry', async () => {
    expect((await load({ ...user, ...eelPack('zoo', { version: '2.0.0' }) })).codes).toEqual(['dependency']);
    expect((await load(heirPack('zoo:eel', optional('zoo')))).codes).toEqual(['dependency']);
  });

  it('may be mutual', async () => {
    const { found, registry } = await load({
      ...eelPack('a', optional('b')),
      'a/items/p.json': { patch: 'b:eel', hp: 1 },
      ...eelPack('b', optional('a')),
      'b/items/p.json': { patch: 'a:eel', hp: 2 },
    });
    expect(found).toEqual([]);
    expect(['b:eel', 'a:eel'].map((id) => registry.get('monster', id).hp)).toEqual([1, 2]);
  });
});

describe('a conflict that one pack declares', () => {
  const files = { ...pack('a', {}, { conflicts: ['b'] }), ...pack('b') };

  it.each([[['a', 'b']], [['b', 'a']]])('leaves that pack out, in the order %j', async (order) => {
    const { found, loaded } = await load(files, { order });
    expect(found).toEqual(['error conflict a/pack.json:7:5']);
    expect(loaded).toEqual(['base', 'b']);
  });

  it.each([
    ['invalid-value', pack('b', { 'monsters/a.json': { ...EEL, hp: '12' } })],
    ['syntax', pack('b', { 'monsters/a.json': '{' })],
    ['dependency', pack('b', {}, needing('absent'))],
  ])('ends when the other is left out with the error %s', async (code, faulty) => {
    const { codes, loaded } = await load({ ...files, ...faulty });
    expect(codes).toEqual([code]);
    expect(loaded).toEqual(['base', 'a']);
  });

  it('leaves out both where both declare it', async () => {
    const { codes, loaded } = await load({ ...files, ...pack('b', {}, { conflicts: ['a'] }) });
    expect(codes).toEqual(['conflict', 'conflict']);
    expect(loaded).toEqual(['base']);
  });

  it('ends when the other is turned off', async () => {
    expect((await load(files, { disabled: ['b'] })).loaded).toEqual(['base', 'a']);
  });
});

describe('two copies of a pack', () => {
  const copy = (version: string, name: string) => ({
    'pack.json': manifest('twin', { version }),
    'monsters/a.json': { ...EEL, name },
  });

  it.each([
    ['the higher version', '1.10.0', 'Zipped'],
    ['a folder on a tie', '1.9.0', 'Loose'],
  ])('are settled for %s, with both paths', async (_, zipVersion, winner) => {
    const { codes, messages, registry } = await load({
      'a.zip': zip(copy(zipVersion, 'Zipped')),
      ...under('loose', copy('1.9.0', 'Loose')),
    });
    expect(registry.get('monster', 'twin:eel').name).toBe(winner);
    expect(codes).toEqual(['duplicate-pack']);
    expect(messages[0]).toMatch(/a\.zip.*loose|loose.*a\.zip/);
  });

  it('never include the base game', async () => {
    const { found, registry } = await load(pack('base', {}, { version: '9.0.0' }));
    expect(found).toEqual(['error duplicate-pack base/pack.json:3:9']);
    expect(registry.all('monster')).toHaveLength(3);
  });
});

describe('a pack for another version of the game', () => {
  it.each([
    [{ format: 2 }, 'format', 'Update the game'],
    [{ game: '>=99' }, 'game-version', 'Update the game'],
    [{ game: '<0.0.1' }, 'game-version', 'newer version of the pack'],
  ])('with %j gets that one error', async (fields, code, advice) => {
    const { codes, messages } = await load(
      pack('next', { 'monsters/a.json': { wings: 2 } }, { ...fields, sounds: [] }),
    );
    expect(codes).toEqual([code]);
    expect(messages[0]).toContain(advice);
  });
});

describe('renamed', () => {
  const lib = eelPack('lib', { renamed: { worm: 'snake', snake: 'eel', rodent: 'base:plague_rat' } });

  it('is followed through chains, for saves and for other packs', async () => {
    const { found, currentId, registry } = await load({ ...lib, ...heirPack('worm', needing('lib')) });
    expect(found).toEqual([]);
    expect(['lib:worm', 'lib:rodent', 'lib:eel', 'gone:x'].map(currentId)).toEqual([
      'lib:eel',
      'base:plague_rat',
      'lib:eel',
      'gone:x',
    ]);
    expect(registry.get('monster', 'user:heir').name).toBe('Eel of lib');
  });

  it.each([
    [{ a: 'b', b: 'a' }, 'cycle'],
    [{ a: 'nothing' }, 'unknown-id'],
    [{ eel: 'ghoul' }, 'no-effect'],
    [{ 'base:ghoul': 'eel' }, 'invalid-value'],
  ])('is checked: %j', async (renamed, code) => {
    expect(new Set((await load(eelPack('lib', { renamed }))).codes)).toEqual(new Set([code]));
  });
});

describe('reachableEntries', () => {
  it('holds what an entry names at any remove, and nothing else', async () => {
    const { registry } = await load(eelPack('lib'));
    const entries = reachableEntries(registry, ['base:ossuary']);
    expect(entries.monster?.map(({ id }) => id)).toEqual(['base:ghoul', 'base:plague_rat']);
    expect(entries.item?.map(({ id }) => id)).toEqual(['base:cheese']);
  });

  it('holds what only a formula, a summary or a modifier names, and a stat that every fighter has', async () => {
    const named = (...ids: string[]) => ids.map((id) => ({ id, name: id }));
    const { registry } = await load(
      pack('lib', {
        'monsters/eel.json': {
          ...EEL,
          summary: 'It has {self.charge} charge.',
          modifiers: { slime: "status(other, 'wet') + has('net')" },
        },
        'stats/all.json': [...named('charge', 'slime', 'unused'), { id: 'luck', name: 'luck', base: 1 }],
        'statuses/all.json': named('wet', 'dry'),
        'items/net.json': { id: 'net', name: 'Net', type: 'valuable' },
      }),
    );
    const ids = Object.values(reachableEntries(registry, ['lib:eel'])).flatMap((all) =>
      all.map(({ id }) => id),
    );
    expect(ids.filter((id) => id.startsWith('lib:')).sort()).toEqual(
      ['charge', 'eel', 'luck', 'net', 'slime', 'wet'].map((id) => `lib:${id}`),
    );
    expect(ids).toEqual(expect.arrayContaining([registry.tuning.defaults.hero, 'base:maxHealth']));
  });

  it('holds what the tuning names', async () => {
    const { registry } = await load({});
    expect(reachableEntries(registry, []).monster?.map(({ id }) => id)).toEqual([
      registry.tuning.defaults.fallbackMonster,
    ]);
  });
});
