import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { shapeOfKind } from '../../src-main/packs/kinds';
import { visitLinks } from '../../src-main/packs/shapes/links';
import { ROOT } from '../support/folders';
import { Play } from '../support/play';
import { EEL, pack } from './support/files';
import { load } from './support/packs';

const FURY = { id: 'fury', name: 'fury' };
const OWN = {
  'stats/fury.json': FURY,
  'statuses/wet.json': { id: 'wet', name: 'Wet' },
  'items/pearl.json': { id: 'pearl', name: 'Pearl', type: 'valuable' },
};
const skill = (fields: object) =>
  load(pack('sea', { ...OWN, 'skills/a.json': { id: 'gaff', name: 'Gaff', ...fields } }));
const charm = (modifiers: unknown) =>
  load(pack('sea', { ...OWN, 'items/a.json': { id: 'charm', name: 'Charm', type: 'trinket', modifiers } }));

type Load = Awaited<ReturnType<typeof load>>;

/** Each problem's code, and the text from its caret on. */
const carets = ({ problems }: Load) =>
  problems.map(({ code, excerpt }) => [code, excerpt?.text.slice(excerpt.caret)]);

describe('a formula', () => {
  it.each([
    ['5', '5'],
    ['self.damage + other.health', 'self.damage + other.health'],
    ["self['base:damage']", "self['damage']"],
    ['self.fury * hero . fury', "self['sea:fury'] * hero ['sea:fury']"],
    ['self?.fury + self["fury"]', `self['sea:fury'] + self["sea:fury"]`],
    ["status(other, 'wet') + status(self,'poison')", "status(other, 'sea:wet') + status(self,'base:poison')"],
    ["has('pearl') ? 2 : has('cheese')", "has('sea:pearl') ? 2 : has('base:cheese')"],
  ])('%s has its ids in full', async (damage, linked) => {
    const { found, registry } = await skill({ damage, summary: `Deals {${damage}}, at {1}.` });
    expect(found).toEqual([]);
    expect(registry.get('skill', 'sea:gaff')).toMatchObject({
      damage: linked,
      summary: `Deals {${linked}}, at {1}.`,
    });
  });

  it.each([
    ['2 * rol', 'invalid-value', 'rol"', 'Did you mean "roll"?'],
    ['1 + wingspan', 'invalid-value', 'wingspan"', 'It has stacks, amount,'],
    ['1 + mx(1, 2)', 'invalid-value', 'mx(1, 2)"', 'Did you mean "max"?'],
    ['slef.health', 'invalid-value', 'slef.health"', 'Did you mean "self"?'],
    ['roll ** 2', 'invalid-value', '** 2"', 'cannot use "**"'],
    ['(roll + 2', 'invalid-value', '"', 'Unclosed ('],
    ['2d6', 'invalid-value', 'd6"', 'cannot be read'],
    ['3-6', 'invalid-value', '3-6"', 'A range is written [3, 6]'],
    ['25%', 'invalid-value', '"', 'For 25%, write 0.25.'],
    ['has(‘pearl’)', 'invalid-value', '‘pearl’)"', 'straight quotes'],
    ['roll\u00a0× 2', 'invalid-value', '\u00a0× 2"', 'plain spaces'],
    ['-1', 'invalid-value', '-1"', 'It is a whole number from 0.'],
    ['self.helth', 'unknown-id', 'helth"', 'Did you mean "health"?'],
    ['self.maxhealth', 'unknown-id', 'maxhealth"', 'Did you mean "maxHealth"?'],
    ['self.constructor', 'unknown-id', 'constructor"', 'There is no stat "constructor".'],
    ["status(self, 'poisn')", 'unknown-id', `poisn')"`, 'Did you mean "poison"?'],
    ["has('wet')", 'unknown-id', `wet')"`, '"wet" is a status, and this needs an item.'],
    ['has("pearl")\t+ has("perl")', 'unknown-id', 'perl\\")"', 'Did you mean "pearl"?'],
    ["self['frost:cold']", 'unknown-id', `frost:cold']"`, 'is not installed'],
  ])('%s is refused, with a caret inside it', async (damage, code, rest, message) => {
    const result = await skill({ damage });
    expect(carets(result)).toEqual([[code, rest]]);
    expect(result.messages[0]).toContain(message);
    expect(result.loaded).toEqual(['base']);
  });

  it.each([
    ['dread > 3 and turn < 2', 'write &&, || and !.'],
    ['self.health = 3', 'write ==.'],
    ['roll x 2', 'write *.'],
    ['2d6', 'A range is written [2, 12]'],
    ['floor(roll / 2)', 'rounded toward zero.'],
  ])('%s is told what to write instead', async (damage, advice) => {
    expect((await skill({ damage })).messages).toEqual([expect.stringContaining(advice)]);
  });

  it('that is only a number keeps the bounds of its field', async () => {
    const effects = [{ type: 'cure', chance: '25' }];
    const { messages } = await load(pack('sea', { 'skills/a.json': { patch: 'strike', add: { effects } } }));
    expect(messages).toEqual(['This cannot be 25. It is a number from 0 to 1. For 25%, write 0.25.']);
  });

  it('is checked inside a summary', async () => {
    expect(carets(await skill({ summary: 'Hits {hits} times for {self.furry}.' }))).toEqual([
      ['unknown-id', 'furry}."'],
    ]);
  });

  it('is held to its length as it is written, and to its depth', async () => {
    expect((await skill({ damage: `min(${Array(99).fill('self.fury').join()})` })).found).toEqual([]);
    expect((await skill({ damage: `${'-'.repeat(50)}1` })).found).toEqual([]);
    expect((await skill({ damage: `${'-'.repeat(51)}1` })).codes).toEqual(['too-large']);
    expect((await skill({ damage: '('.repeat(100_000) })).codes).toEqual(['too-large']);
  });

  it('keeps its meaning when another pack inherits it', async () => {
    const { found, registry } = await load({
      ...pack('sea', { ...OWN, 'skills/a.json': { id: 'gaff', name: 'Gaff', damage: 'self.fury' } }),
      ...pack(
        'sky',
        { 'stats/a.json': [FURY, { id: 'hook', extends: 'gaff', cost: 'self.fury' }] },
        { dependencies: { sea: '*' } },
      ),
    });
    expect(found).toEqual([]);
    expect(registry.get('skill', 'sky:hook')).toMatchObject({
      damage: "self['sea:fury']",
      cost: "self['sky:fury']",
    });
  });

  it('skips its patch where it names an optional dependency that is absent', async () => {
    const patches = [
      { patch: 'strike', cost: "self['frost:cold']" },
      { patch: 'delver', modifiers: { 'frost:cold': 1 } },
    ];
    const { found, registry } = await load(
      pack('sea', { 'skills/a.json': patches }, { optionalDependencies: { frost: '*' } }),
    );
    expect(found).toEqual([]);
    expect(registry.get('skill', 'strike').cost).toBe(0);
  });
});

describe('modifiers', () => {
  it("go by a bare key for the base game's stats, and a full one for others", async () => {
    const { found, registry } = await charm({ 'base:damage': 2, fury: 'self.fury', healing: 0.25 });
    expect(found).toEqual([]);
    expect(registry.get('item', 'sea:charm').modifiers).toEqual({
      damage: 2,
      'sea:fury': "self['sea:fury']",
      healing: 0.25,
    });
  });

  it.each([
    [{ damge: 1 }, 'unknown-field', '"damge": 1', 'There is no field "damge". Did you mean "damage"?'],
    [{ luck: 1 }, 'unknown-field', '"luck": 1', 'The fields here are fury, damage,'],
    [{ poison: 1 }, 'unknown-field', '"poison": 1', 'There is no field "poison".'],
    [{ damage: 1, 'base:damage': 2 }, 'duplicate-key', '"base:damage": 2', 'already here'],
    [{ damage: 1000 }, 'invalid-value', '1000', 'a whole number from -999 to 999'],
    [{ fury: 0.5 }, 'invalid-value', '0.5', '"fury" cannot be 0.5'],
    [{ fury: null }, 'invalid-value', 'null', '"fury" cannot be null'],
    [{ healing: 11 }, 'invalid-value', '11', 'a number from -1 to 10'],
    [{ trapSense: 2 }, 'invalid-value', '2', 'a whole number from 0 to 1'],
    [3, 'invalid-value', '3', 'such as {"damage": 2}'],
  ])('%j are refused', async (modifiers, code, rest, message) => {
    const result = await charm(modifiers);
    expect(carets(result)).toEqual([[code, rest]]);
    expect(result.messages[0]).toContain(message);
  });

  it('are reached as links, like the names in formulas and summaries', async () => {
    const { registry } = await load(
      pack('sea', {
        ...OWN,
        'monsters/a.json': { ...EEL, summary: "{has('pearl')}", modifiers: { fury: "status(self, 'wet')" } },
      }),
    );
    const reached: string[] = [];
    visitLinks(shapeOfKind('monster'), registry.get('monster', 'sea:eel'), (id, to) => {
      reached.push(`${String(to)} ${id}`);
      return id;
    });
    expect(reached.sort()).toEqual(['item sea:pearl', 'stat sea:fury', 'status sea:wet']);
  });
});

describe('a stat', () => {
  const stats = (...entries: object[]) => load(pack('sea', { 'stats/a.json': entries }));

  it('alone may have capitals in its id', async () => {
    expect((await stats({ ...FURY, id: 'seaLegs' }, { id: 'moreLegs', extends: 'seaLegs' })).found).toEqual(
      [],
    );
    expect((await skill({ id: 'seaLegs' })).codes).toEqual(['invalid-value']);
    expect((await stats({ id: 'bigGhoul', extends: 'ghoul' })).codes).toEqual(['invalid-value']);
  });

  it('may begin a long chain of deep formulas without breaking play', async () => {
    const chain = Array.from({ length: 500 }, (_, index) => ({
      id: `s${index}`,
      name: 'link',
      base: 1,
      modifiers: { [index === 0 ? 'maxHealth' : `s${index - 1}`]: `${'+'.repeat(50)}self.s${index}` },
    }));
    const { found, registry } = await load(pack('sea', { 'stats/a.json': chain }), {
      baseDir: path.join(ROOT, 'content'),
    });
    expect(found).toEqual([]);
    expect(new Play(registry, { dungeonId: 'base:ossuary' }).run.hero.health).toBe(50 + 16);
  });

  it('has the unit of the one that it extends', async () => {
    const thorns = { id: 'thorns', extends: 'healing' };
    expect((await stats(thorns, { ...FURY, modifiers: { thorns: 0.5 } })).found).toEqual([]);
    const points = { ...thorns, unit: null };
    expect((await stats(points, { ...FURY, modifiers: { thorns: 0.5 } })).codes).toEqual(['invalid-value']);
  });

  it.each([
    [{ ...FURY, id: 'health' }, 'cannot be called "health"'],
    [{ id: 'stamina', extends: 'damage' }, 'cannot be called "stamina"'],
    [{ patch: 'damage', unit: 'share' }, 'cannot change the "unit"'],
    [{ patch: 'maxHealth', base: 0.5 }, '"base" is a whole number from -999 to 999'],
  ])('%j is refused', async (entry, message) => {
    const { codes, messages } = await stats(entry);
    expect(codes).toEqual(['invalid-value']);
    expect(messages[0]).toContain(message);
  });
});

describe('the entries of the rules', () => {
  it('are patched and extended like any other', async () => {
    const calm = { on: 'kill', effects: [{ type: 'dread', amount: -1 }] };
    const tick = { on: 'acted', effects: [{ type: 'health', target: 'self', amount: '-stacks' }] };
    const { found, registry } = await load(
      pack('sea', {
        'heroes/a.json': [
          { id: 'gaff', extends: 'strike', name: 'Gaff', damage: null, cost: 1 },
          { patch: 'delver', add: { skills: ['gaff'], triggers: [calm] }, modifiers: { damage: 1 } },
          { id: 'diver', extends: 'delver', remove: { skills: ['strike'] }, modifiers: { maxHealth: 5 } },
          { patch: 'poison', remove: { triggers: [tick] } },
          { patch: 'healing', base: 0.5 },
        ],
      }),
    );
    expect(found).toEqual([]);
    expect(registry.get('skill', 'sea:gaff').damage).toBeUndefined();
    expect(registry.get('hero', 'delver').skills).toEqual(['base:strike', 'sea:gaff']);
    expect(registry.get('hero', 'sea:diver')).toMatchObject({ skills: ['sea:gaff'], triggers: [calm] });
    expect(registry.get('hero', 'sea:diver').modifiers).toEqual({ damage: 1, maxHealth: 5 });
    expect(registry.get('status', 'poison').triggers).toEqual([]);
    expect(registry.get('stat', 'healing').base).toBe(0.5);
  });

  it("leave a pack's entries of the same ids, and of other kinds, their meaning", async () => {
    const { found, registry } = await load(
      pack('sea', {
        'items/a.json': [
          { id: 'poison', name: 'Vial', type: 'consumable', effects: [{ type: 'status', status: 'poison' }] },
          { id: 'damage', name: 'Ring', type: 'trinket', modifiers: { damage: 1 } },
          { id: 'health', extends: 'damage' },
          { patch: 'poison', value: 7 },
        ],
        'monsters/a.json': [
          { ...EEL, id: 'delver', drops: [{ item: 'poison' }] },
          { id: 'strike', extends: 'delver' },
        ],
      }),
    );
    expect(found).toEqual([]);
    expect(registry.get('item', 'sea:poison')).toMatchObject({
      value: 7,
      effects: [{ status: 'base:poison' }],
    });
    expect(registry.get('item', 'sea:health').modifiers).toEqual({ damage: 1 });
    expect(registry.get('monster', 'sea:strike').drops).toMatchObject([{ item: 'sea:poison' }]);
  });
});
