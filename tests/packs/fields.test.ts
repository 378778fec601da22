import { describe, expect, it } from 'vitest';
import { EEL, manifest, pack } from './support/files';
import { load } from './support/packs';

const CAVE = {
  id: 'cave',
  name: 'Cave',
  monsterPool: ['ghoul'],
  eventPool: ['cold_camp'],
  floors: [{ floor: 1 }],
};
const monster = (fields: object) => load(pack('sunken', { 'monsters/a.json': { ...EEL, ...fields } }));
const dungeon = (fields: object) => load(pack('sunken', { 'dungeons/a.json': { ...CAVE, ...fields } }));
const floor = (fields: object) => dungeon({ floors: [{ floor: 1, ...fields }] });

describe('the smallest entries', () => {
  it('load, with defaults for the rest', async () => {
    const { found, registry } = await load(
      pack('sunken', {
        'monsters/deep/down/eel.json': [EEL, { id: 'bog_rat', extends: 'plague_rat', name: 'Bog Rat' }],
        'items/key.json': { id: 'iron_key', name: 'Iron Key', type: 'key' },
      }),
    );
    expect(found).toEqual([]);
    expect(registry.get('monster', 'sunken:eel')).toMatchObject({ hp: [10, 14], armor: 0, moves: [] });
    expect(registry.get('monster', 'sunken:bog_rat')).toMatchObject({ name: 'Bog Rat', hp: [8, 12] });
    expect(registry.get('item', 'sunken:iron_key').type).toBe('key');
  });
});

describe('a wrong field', () => {
  it.each([
    ['monsterpool', () => dungeon({ monsterpool: [] }), 'unknown-field', 'Did you mean "monsterPool"?'],
    ['elitChance', () => floor({ elitChance: 0 }), 'unknown-field', 'Did you mean "eliteChance"?'],
    [
      'a misspelt required field',
      () => monster({ name: undefined, nmae: 'Eel' }),
      'unknown-field',
      '"name"?',
    ],
    ['a misspelt id', () => monster({ id: undefined, ID: 'eel' }), 'unknown-field', 'Did you mean "id"?'],
    ['a field like none', () => monster({ wingspan: 3 }), 'unknown-field', 'The fields here are id, name'],
    ['add without patch', () => monster({ add: {} }), 'unknown-field', '"extends" or "patch"'],
    ['a missing field', () => monster({ hp: undefined }), 'missing-field', 'such as 3 or [3, 5]'],
    [
      'a number in quotes',
      () => monster({ hp: '12' }),
      'invalid-value',
      'such as 3 or [3, 5]. Write 12 without',
    ],
    ['null', () => floor({ eliteChance: null }), 'invalid-value', 'can be left out'],
    [
      'a format in quotes',
      () => load(pack('a', {}, { format: '1' })),
      'invalid-value',
      'Write 1 without quotes',
    ],
    ['a percentage', () => floor({ eliteChance: 10 }), 'invalid-value', 'such as 0.25. For 10%, write 0.1.'],
    ['a range backwards', () => monster({ hp: [14, 10] }), 'invalid-value', 'such as [10, 14]'],
    ['a fraction in a range', () => monster({ hp: [1.5, 10] }), 'invalid-value', '"hp[0]" cannot be 1.5'],
    ['a range of three', () => monster({ hp: [1, 2, 3] }), 'invalid-value', 'such as 3 or [3, 5]'],
    ['a misspelt word', () => monster({ type: 'Elite' }), 'invalid-value', 'Did you mean "elite"?'],
    [
      'a misspelt effect',
      () => monster({ moves: [{ id: 'a', name: 'A', effects: [{ type: 'helth' }] }] }),
      'invalid-value',
      '"health"?',
    ],
    [
      'a fault inside a choice of forms',
      () => floor({ extractionCost: { goldPercent: 15 } }),
      'invalid-value',
      'write 0.15',
    ],
    ['one id for a list', () => dungeon({ monsterPool: 'ghoul' }), 'invalid-value', 'Write ["ghoul"]'],
    ['an id with capitals', () => monster({ id: 'Cave Eel' }), 'invalid-value', 'such as "cave_eel"'],
    ["another pack's id", () => monster({ id: 'base:ghoul' }), 'invalid-value', '"patch": "base:ghoul"'],
    [
      'a misspelt id in a pool',
      () => dungeon({ monsterPool: ['plage_rat'] }),
      'unknown-id',
      'Did you mean "plague_rat"?',
    ],
    [
      'an id of the wrong kind',
      () => dungeon({ bossId: 'cheese' }),
      'unknown-id',
      'is an item, and this needs a monster',
    ],
    [
      'a misspelt room',
      () => floor({ rooms: [{ id: 'stairs', type: 'stairwell' }], start: 'stars' }),
      'unknown-id',
      '"stairs"?',
    ],
    ['51 floors', () => dungeon({ floorCount: 51 }), 'too-large', '50 floors'],
    ['501 rooms', () => floor({ combatRooms: 501 }), 'too-large', '500 rooms'],
    ['600 rooms in all', () => floor({ combatRooms: 300, eventRooms: 300 }), 'too-large', '500'],
  ])('is one error that says what to write: %s', async (_, loading, code, advice) => {
    const { codes, messages, loaded } = await loading();
    expect(new Set(codes)).toEqual(new Set([code]));
    expect(messages[0]).toContain(advice);
    expect(loaded).toEqual(['base']);
  });

  it('points at the key of an unknown field, and at the value of a wrong one', async () => {
    const text =
      '[{"id": "a", "name": "A", "hp": 1, "damage": 1},\n {"id": "b", "name": "B", "hp": 0, "damage": 1,\n  "armour": 1}]';
    const { found } = await load(pack('sunken', { 'monsters/a.json': text }));
    expect(found).toEqual([
      'error invalid-value sunken/monsters/a.json:2:33',
      'error unknown-field sunken/monsters/a.json:3:3',
    ]);
  });

  it('gives both places of an id that is used twice, across kinds', async () => {
    const files = { 'items/a.json': '{"id": "eel", "name": "Eel", "type": "key"}', 'monsters/b.json': EEL };
    const { found, messages } = await load(pack('sunken', files));
    expect(found).toEqual(['error duplicate-id sunken/monsters/b.json:2:9']);
    expect(messages[0]).toContain('sunken/items/a.json:1:8');
  });

  it('reports all the problems of a pack in one pass', async () => {
    const { codes } = await load({
      'sunken/pack.json': manifest('sunken', { version: '1.x', autors: [] }),
      'sunken/dungeons/a.json': { ...CAVE, monsterPool: ['gool'], floorCount: 'two' },
      'sunken/items/a.json': '{oops',
      'sunken/monsters/a.json': { ...EEL, art: 'art/none.png' },
    });
    expect(codes).toEqual([
      'unknown-id',
      'invalid-value',
      'syntax',
      'unknown-art',
      'invalid-value',
      'unknown-field',
    ]);
  });

  it('stops listing after a few hundred', async () => {
    const { problems } = await dungeon({ monsterPool: Array(5000).fill('nobody') });
    expect(problems).toHaveLength(500);
    expect(problems.at(-1)?.message).toContain('not listed');
  });
});

describe('what the game can put right', () => {
  it('warns where roomCount disagrees with the types', async () => {
    const counts = { combatRooms: 2, treasureRooms: 1, eventRooms: 1, restRooms: 0 };
    const { found, messages, loaded } = await floor({ roomCount: 9, ...counts });
    expect(found).toEqual(['warning room-count sunken/dungeons/a.json:13:20']);
    expect(messages[0]).toContain('add up to 4');
    expect(loaded).toContain('sunken');
    expect((await floor({ roomCount: 4, ...counts })).found).toEqual([]);
  });

  it('warns once of an empty pool, and only where a room needs it', async () => {
    const { codes, messages, loaded } = await dungeon({ monsterPool: [], floorCount: 3 });
    expect(codes).toEqual(['empty-pool']);
    expect(messages[0]).toContain('floors 1, 2, 3');
    expect(loaded).toContain('sunken');
    expect((await dungeon({ eventPool: [], floors: [{ floor: 1, eventRooms: 0 }] })).found).toEqual([]);
  });

  it('lays an emptied pool at the door of the pack that emptied it', async () => {
    const { found } = await load(
      pack('tidy', { 'dungeons/a.json': '{"patch": "ossuary",\n"remove": {"eventPool": ["cold_camp"]}}' }),
    );
    expect(found).toEqual(['warning empty-pool tidy/dungeons/a.json:2:25']);
  });
});

describe('text and ids', () => {
  it('keeps markup and escapes as they are', async () => {
    const name = '<script>alert(1)</script>\u001b[31m';
    expect((await monster({ name })).registry.get('monster', 'sunken:eel').name).toBe(name);
  });

  it.each(['constructor', '__proto__', 'x-ray'])('takes %s for an id like any other', async (id) => {
    const needs = `{"format": 1, "id": "user", "name": "U", "version": "1.0.0", "dependencies": {"${id}": "*", "x-why": "for the eel"}}`;
    const user = { 'user/pack.json': needs, 'user/monsters/a.json': { id: 'heir', extends: id } };
    const { found, registry } = await load({ ...pack(id, { 'monsters/a.json': { ...EEL, id } }), ...user });
    expect(found).toEqual([]);
    expect(registry.get('monster', 'user:heir').name).toBe('Cave Eel');
    expect((await load(user)).codes).toEqual(['dependency']);
    expect((await dungeon({ monsterPool: [id] })).codes).toEqual(['unknown-id']);
  });

  it.each([
    '{"id": "a", "extends": "ghoul", KEY}',
    '// careful parser\n{"patch": "ghoul", KEY}',
    '{"patch": "ghoul", "add": {KEY}}',
  ])('refuses __proto__ as a field, and pollutes nothing: %s', async (text) => {
    const { codes } = await load(
      pack('sunken', { 'monsters/a.json': text.replace('KEY', '"__proto__": {"hp": 1}') }),
    );
    expect(codes).toEqual(['unknown-field']);
    expect({}).not.toHaveProperty('hp');
  });
});
