import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../support/folders';
import { EEL, pack, type Files } from './support/files';
import { load } from './support/packs';

const CAVE = { id: 'cave', name: 'Cave', floorCount: 1, monsterPool: ['ghoul'], eventPool: ['cold_camp'] };
const HEAL = { type: 'health', amount: 5 };
const AMBUSH = { type: 'fight', monster: 'ghoul' };
const STAMINA = { type: 'stamina', amount: 1 };

const item = (fields: object) => ({ 'items/i.json': { id: 'idol', name: 'Idol', ...fields } });
const move = (fields: object) => ({
  'monsters/m.json': { ...EEL, moves: [{ id: 'a', name: 'A', ...fields }] },
});
const dungeons = (...list: object[]) => ({
  'dungeons/d.json': list.map((fields) => ({ ...CAVE, ...fields })),
});
const event = (id: string, ...choices: object[]) => ({
  id,
  name: id,
  choices: choices.map((fields, index) => ({ id: `c${index}`, label: 'Go', ...fields })),
});
const events = (...list: object[]) => ({ 'events/e.json': list });
function hall(room: object, floor: object = {}, door: object = {}) {
  const exits = [{ direction: 'east', to: 'out', ...door }];
  const rooms = [
    { id: 'hall', exits, ...room },
    { id: 'out', type: 'stairwell' },
  ];
  return dungeons({ floors: [{ floor: 1, rooms, ...floor }] });
}
const using = (use: object) => ({ scenery: [{ id: 'urn', name: 'Urn', use: { label: 'Use', ...use } }] });

/** Each warning's code, the line that it points at, and its message. */
async function warnings(files: Files) {
  const { problems, loaded } = await load(pack('a', files));
  expect(loaded).toEqual(['base', 'a']);
  return problems.map(({ code, excerpt, message }) => `${code} at ${excerpt?.text.trim()} ${message}`);
}

describe('a field that does nothing', () => {
  it.each([
    ['"modifiers"', item({ type: 'valuable', modifiers: { maxHealth: -20 } })],
    ['"effects"', item({ type: 'trinket', effects: [HEAL] })],
    ['"damage"', item({ type: 'armor', damage: 3 })],
    ['"onHit"', item({ type: 'consumable', onHit: [HEAL] })],
    ['"shopWeight"', item({ type: 'key', shopWeight: 3 })],
    ['"pierce"', move({ damage: 0, pierce: true })],
    ['"rolls"', { 'loot/l.json': { id: 'l', rolls: 3, always: [] } }],
    ['"combatRooms"', hall({}, { combatRooms: 2 })],
    ['"bossWarning"', dungeons({ bossWarning: 'Beware' })],
    ['"unlockCondition"', dungeons({ unlocked: true, unlockCondition: { type: 'kill', monster: 'ghoul' } })],
    ['"requires"', events(event('e', { requires: { minDread: 50, maxDread: 10 } }))],
    ['{ This effect', move({ effects: [AMBUSH] })],
    ['{ This effect', item({ type: 'weapon', onHit: [AMBUSH] })],
    ['{ This effect', events(event('e', { outcomes: [{ effects: [STAMINA] }] }))],
    ['{ This effect', hall(using({ effects: [{ ...HEAL, target: 'monster' }] }))],
  ])('gets one warning, at %s', async (place, files) => {
    expect(await warnings(files)).toEqual([expect.stringContaining(`no-effect at ${place}`)]);
  });

  it('gets none where it is empty, a default, or only inherited', async () => {
    const blade = { id: 'blade', name: 'Blade', type: 'weapon', damage: 3 };
    const relic = { id: 'relic', extends: 'blade', type: 'valuable', effects: [] };
    expect(await warnings({ 'items/i.json': [blade, relic], 'loot/l.json': { id: 'l', gold: 5 } })).toEqual(
      [],
    );
  });
});

describe('a rule that does nothing', () => {
  const REDIRECT = { type: 'redirect' };
  const on = (moment: string, ...effects: object[]) => ({ triggers: [{ on: moment, effects }] });
  const ring = (fields: object) => item({ type: 'trinket', ...fields });
  const eel = (fields: object) => ({ 'monsters/m.json': { ...EEL, ...fields } });
  const skill = (fields: object) => ({ 'skills/s.json': { id: 'gaff', name: 'Gaff', ...fields } });
  const status = (fields: object) => ({ 'statuses/s.json': { id: 'wet', name: 'Wet', ...fields } });
  const heals = (amount: string) => ({ ...HEAL, amount });
  const wets = (fields: object) => move({ effects: [{ type: 'status', status: 'wet', ...fields }] });

  it.each([
    ['"amount" does nothing here: it sets', ring({ triggers: [{ on: 'hurt', amount: 0 }] })],
    ['This trigger does nothing', ring(on('hurt'))],
    ['"allyDeath" never fires', ring(on('allyDeath', HEAL))],
    ['"allyTaking" never fires', dungeons(on('allyTaking', REDIRECT))],
    ['"roomEntered" never fires', eel(on('roomEntered', HEAL))],
    ['"descend" never fires', skill(on('descend', HEAL))],
    ['"fightStart" never fires', skill(on('fightStart', HEAL))],
    ['"death" never fires', move(on('death', HEAL))],
    ['for an "allyTaking" trigger', eel(on('taking', REDIRECT))],
    ['for an "allyTaking" trigger', item({ type: 'consumable', effects: [REDIRECT] })],
    ['only during a fight', status(on('roomEntered', { type: 'attack' }))],
    ['only during a fight', events(event('e', { effects: [{ type: 'summon', monster: 'ghoul' }] }))],
    ['cannot start during another', ring(on('kill', AMBUSH))],
    ['cannot start during another', eel(on('death', AMBUSH))],
    ['the hero has no allies', skill({ effects: [{ ...HEAL, target: 'allies' }] })],
    ['only a foe can leave', skill({ effects: [{ type: 'leave' }] })],
    ['only a foe can leave', move({ effects: [{ type: 'leave', target: 'enemies' }] })],
    ['never taken', { ...item({ type: 'key' }), ...move({ effects: [{ type: 'takeItem', item: 'idol' }] }) }],
    ['"stacks" is 0', { ...status({}), ...wets({ stacks: 0 }) }],
    ['"turns" does nothing', { ...status({}), ...wets({ stacks: -1, turns: 3 }) }],
    ['"turns" does nothing', { ...status({ lasts: 'fight' }), ...wets({ turns: 3 }) }],
    ['"damage" does nothing', skill({ aim: 'self', damage: 3 })],
    ['"hits" does nothing', move({ damage: 0, hits: 2 })],
    ['"weight" does nothing', skill({ weight: 2 })],
    ['"hitLine" does nothing', move({ hitLine: 'Ouch.' })],
    ['"{damage}" is not filled in', skill({ hitLine: '{foe} takes {damage}.' })],
    ['"trapSense" does nothing', eel({ modifiers: { trapSense: 1 } })],
    ['"stacks" is always 0', ring({ modifiers: { damage: 'stacks' } })],
    ['"amount" is always 0', skill({ effects: [heals('amount')] })],
    ['"turnEnd" has no figure', move(on('turnEnd', heals('amount')))],
    ['"hits" is always 0', ring({ triggers: [{ on: 'healing', amount: 'hits' }] })],
    ['The flag "lit" is never set', skill({ if: "!flag('lit')" })],
    ['The flag "lit" is never set', skill({ effects: [{ type: 'clearFlag', flag: 'lit' }] })],
    ['The flag "lit" is never set', hall({}, {}, { if: "flag('lit')" })],
    ['has the tag "atack". Did you mean "attack"?', status({ forbids: ['atack'] })],
    ['has the tag "fire"', skill({ summary: "{tagged('fire')}" })],
    [
      'The counter "blow" is never changed. Did you mean "blows"?',
      skill({ cost: "counter('blow')", effects: [{ type: 'counter', counter: 'blows' }] }),
    ],
  ])('gets one warning: %s', async (message, files) => {
    const found = await warnings(files);
    expect(found).toEqual([expect.stringMatching(/^no-effect at /)]);
    expect(found[0]).toContain(message);
  });

  it.each([
    ring({ triggers: [{ on: 'taking', if: "hits > 1 && tagged('attack')", amount: 'amount / 2' }] }),
    ring(on('dreadChanging', AMBUSH, STAMINA)),
    ring(on('chestOpened', AMBUSH, { ...HEAL, target: 'self' })),
    ring(on('turnEnd', { type: 'attack', amount: 'hits' }, { type: 'leave', target: 'summoned' })),
    eel(on('allyTaking', REDIRECT, { type: 'leave' }, { ...HEAL, target: 'allies' })),
    status({ ...on('allyDeath', heals('stacks')), forbids: ['strike', 'flee', 'item', 'move', 'windUp'] }),
    skill({ aim: 'self', ...on('fightEnd', HEAL), hitLine: '{foe} takes {amount}.' }),
    { ...status({ lasts: 'fight', forbids: ['fire'] }), ...wets({}), ...skill({ tags: ['fire'] }) },
    skill({ if: "flag('lit')", damage: 'roll + hits', ...on('hit', { type: 'flag', flag: 'lit' }) }),
  ])('is no name for one that can act: %#', async (files) => {
    expect(await warnings(files)).toEqual([]);
  });
});

it("blames no file of the base game for what another pack's change leaves idle", async () => {
  const baseDir = path.join(ROOT, 'content');
  const patches = [
    { patch: 'poison', lasts: 'fight' },
    { patch: 'dodge', tags: [] },
  ];
  expect((await load(pack('a', { 'skills/s.json': patches }), { baseDir })).found).toEqual([]);
});

it('blames the patch that shuts a dungeon of the base game for good', async () => {
  const patches = [
    { patch: 'ghoul', hp: 5 },
    { patch: 'wilds', keepPrizes: [] },
  ];
  const baseDir = path.join(ROOT, 'content');
  const { found, messages } = await load(pack('a', { 'wilds/w.json': patches }), { baseDir });
  expect(found).toEqual(Array(2).fill('warning no-effect a/wilds/w.json:6:3'));
  expect(messages.toSorted()).toEqual([
    expect.stringContaining('With this patch, "base:kings_barrow" can never open'),
    expect.stringContaining('With this patch, "base:the_eye" can never open'),
  ]);
});

describe('a flag', () => {
  const setter = events(event('e', { effects: [{ type: 'flag', flag: 'pulled' }] }));
  const testsOf = (flag: string) => [
    hall(using({ requires: { flag } })),
    hall(using({ requires: { notFlag: flag } })),
    hall({}, {}, { flag }),
  ];

  it.each(testsOf('puled'))('that is never set gets a warning and a guess: %#', async (files) => {
    expect(await warnings({ ...files, ...setter })).toEqual([
      expect.stringMatching(
        /^no-effect at .*"puled" The flag "puled" is never set. Did you mean "pulled"\?$/,
      ),
    ]);
  });

  it('may be set by another pack', async () => {
    expect((await load({ ...pack('a', testsOf('pulled')[0]), ...pack('b', setter) })).found).toEqual([]);
  });
});

describe('a dungeon that can never open', () => {
  const after = (dungeon: string, floor = 1) => ({ unlockCondition: { type: 'extract', dungeon, floor } });
  const killsEel = { unlockCondition: { type: 'kill', monster: 'eel' } };
  const bringsIdol = { unlockCondition: { type: 'item', item: 'idol' } };
  const eel = { 'monsters/m.json': { ...EEL, drops: [{ item: 'idol' }] }, ...item({ type: 'key' }) };

  it.each([
    [[after('cave')], ['it must itself be left alive first']],
    [
      [after('pit'), { id: 'pit', ...after('cave') }],
      ['"a:pit" can never open', '"a:cave" can never open'],
    ],
    [[after('pit', 2), { id: 'pit' }], ['"a:pit" has no floor 2']],
    [[{ unlocked: false }], ['no "unlockCondition"']],
    [[{ ...killsEel, monsterPool: ['eel'] }], ['"a:eel" is found in no place']],
    [[bringsIdol], ['"a:idol" is found in no place']],
    [[bringsIdol, { id: 'pit', monsterPool: ['eel'], ...after('den') }, { id: 'den' }], []],
    [
      [killsEel, { id: 'pit', triggers: [{ on: 'turnEnd', effects: [{ type: 'summon', monster: 'eel' }] }] }],
      [],
    ],
  ])('is told from one that can: %j', async (list, reasons) => {
    expect(await warnings({ ...dungeons(...list), ...eel })).toEqual(
      reasons.map((reason) => expect.stringContaining(reason)),
    );
  });
});

describe('a loop of events', () => {
  const to = (id: string) => ({ effects: [{ type: 'event', event: id }] });

  it('is named once, without the event that leads into it', async () => {
    const found = await warnings(events(event('ask', to('b')), event('b', to('c')), event('c', to('b'))));
    expect(found).toEqual([expect.stringMatching(/^cycle at "id": "b",.*: a:b -> a:c -> a:b\./)]);
  });

  it('is no fault where one choice ends it', async () => {
    expect(await warnings(events(event('b', to('c')), event('c', to('b'), {})))).toEqual([]);
  });
});

it('refuses a list that could flood the game, at the list', async () => {
  const always = (count: number) =>
    load(
      pack('a', {
        ...item({ type: 'valuable' }),
        'loot/l.json': { id: 'l', always: Array(count).fill('idol') },
      }),
    );
  expect((await always(100)).found).toEqual([]);
  expect((await always(101)).found).toEqual(['error too-large a/loot/l.json:3:13']);
});
