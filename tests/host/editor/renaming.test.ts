import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { applyEdits, renameEntry, renameRoom } from '../../../src-main/packs/editing';
import { EEL } from '../../packs/support/files';
import { loadMods } from '../../packs/support/packs';
import { exit, STAIRS } from '../../support/dungeons';
import { cave } from '../studio/open-studio';
import { filesIn } from './open-editor';
import { openPackOf } from './open-pack';

const HARD = { options: [{ id: 'hard', name: 'Hard', type: 'boolean', default: false }] };

/** One pack's text, with whatever ids it is given. */
const filesWith = ({ eel = 'eel', luck = 'luck', bell = 'bell', ghoul = 'ghoul' }) => ({
  'monsters/all.json': `[
    { "id": "${eel}", /* The eel. */ "name": "eel", "type": "basic", "hp": 9, "damage": 2, "tags": ["eel"] },
    { "id": "heir", "extends": "mine:${eel}", "escort": ["${eel}", /* Not ours. */ "${ghoul}"] },
    { "patch": { "kind": "monster", "where": { "id": ["${eel}", "heir"] } }, "multiply": { "hp": 2 } },
  ]`,
  'dungeons/patch.json': `{ "patch": "ossuary", "add": { "monsterPool": ["${eel}"] } }`,
  'stats/luck.json': `{ "id": "${luck}", "name": "Luck" }`,
  'items/all.json': `[
    { "id": "${bell}", "name": "Bell", "type": "trinket", "summary": "Rings for {hero['${luck}'] + 1}.",
      "modifiers": { "${luck}": "option('hard') + has('${bell}')" /* Why not. */, "damage": 1 } },
    { "patch": "${bell}", "value": 3 }
  ]`,
  'lang/de.po': `msgctxt "mine:${eel}"\nmsgid "eel"\nmsgstr "Aal"\n`,
});

describe('renaming an entry', () => {
  it('mends all that names it and nothing else, writes `renamed`, and is one step to undo', async () => {
    const { step, folder, pack, loaded } = await openPackOf(filesWith({}), HARD);
    const before = filesIn(folder);
    const rename = (handle: string, to: string) => step((context) => renameEntry(context, handle, to));
    expect(loaded.messages).toEqual([]);

    expect(rename('monsters/all.json#eel', 'ghoul')).toBe('monsters/all.json#ghoul');
    rename('stats/luck.json#luck', 'goodLuck');
    rename('items/all.json#bell', 'gong');
    const { 'pack.json': manifest, ...rest } = filesIn(folder);
    expect(rest).toEqual(filesWith({ eel: 'ghoul', luck: 'goodLuck', bell: 'gong', ghoul: 'base:ghoul' }));
    expect(parse(manifest).renamed).toEqual({ eel: 'ghoul', luck: 'goodLuck', bell: 'gong' });
    const after = await loadMods(loaded.mods);
    expect([after.codes, after.currentId('mine:eel')]).toEqual([[], 'mine:ghoul']);

    for (let count = 0; count < 3; count++) pack.travel('undo');
    expect(filesIn(folder)).toEqual(before);
  });

  it('keeps every former id leading to the entry, until that is deleted', async () => {
    const { step, folder } = await openPackOf({ 'monsters/a.json': [EEL, { ...EEL, id: 'pike' }] });
    const rename = (from: string, to: string) =>
      step((context) => renameEntry(context, `monsters/a.json#${from}`, to));
    const renamed = () => parse(filesIn(folder)['pack.json']).renamed;
    rename('eel', 'elver');
    rename('elver', 'conger');
    expect(renamed()).toEqual({ eel: 'conger', elver: 'conger' });
    for (const taken of ['conger', 'eel', 'Big Pike', 'base:pike'])
      expect(() => rename('pike', taken)).toThrow('INVALID_ID');
    rename('conger', 'eel');
    expect(renamed()).toEqual({ elver: 'eel', conger: 'eel' });
    step((context) => applyEdits(context, [{ op: 'delete', handle: 'monsters/a.json#eel' }]));
    expect(renamed()).toEqual({});
  });
});

describe('renaming a room', () => {
  const dungeonsWith = (hall: string) => {
    const lever = { id: 'hall', name: 'hall', use: { label: 'Pull', to: hall } };
    const rooms = [
      { id: 'porch', scenery: [lever], exits: [exit('east', hall), { label: 'Jump', to: [{ room: hall }] }] },
      { id: hall, exits: [exit('east', 'stairs')] },
      STAIRS,
    ];
    const floors = [
      { floor: 1, start: hall, rooms },
      { ...cave([{ id: 'hall', type: 'stairwell' }]).floors[0], floor: 2 },
    ];
    const heir = { id: 'heir', extends: 'cave', floors: [{ floor: 1, rooms: [{ id: hall, dark: true }] }] };
    return { 'dungeons/a.json': JSON.stringify([{ ...cave([]), floors }, heir]) };
  };

  it('mends its floor and the heirs of that, and refuses an id in use or a room that is inherited', async () => {
    const { step, folder } = await openPackOf(dungeonsWith('hall'));
    const rename = (id: string, index: number, to: string) =>
      step((context) =>
        renameRoom(context, { handle: `dungeons/a.json#${id}`, path: ['floors', 0, 'rooms', index] }, to),
      );
    expect(() => rename('cave', 1, 'porch')).toThrow('INVALID_ID');
    expect(() => rename('heir', 0, 'nave')).toThrow('INVALID_EDIT');
    rename('cave', 1, 'nave');
    expect(filesIn(folder)).toMatchObject(dungeonsWith('nave'));
  });
});

describe('a new id for a move, a part or an instrument', () => {
  const packWith = (id: string) => ({
    'monsters/a.json': JSON.stringify([
      {
        ...EEL,
        moves: [
          { id, name: 'x' },
          { id: 'y', name: 'Y' },
        ],
        cycle: [id, 'y', id],
        phases: [{ below: 0.5, moves: [id] }],
      },
      { id: 'heir', extends: 'eel', moves: [{ id, damage: 9 }] },
      { ...EEL, id: 'stranger', moves: [{ id: 'x', name: 'X' }], cycle: ['x'] },
    ]),
    'figures/a.json': JSON.stringify({
      id: 'body',
      parts: [{ id }, { id: 'y', on: id, like: id }],
      stances: { hurt: { [id]: 5 } },
    }),
    'music/a.json': JSON.stringify({
      id: 'hum',
      instruments: [{ id }],
      sections: [{ id: 'x', notes: { [id]: 'c4' } }],
      form: ['x'],
    }),
  });

  it('is followed by all that names it, here and in heirs, and is refused where it is in use', async () => {
    const { step, folder } = await openPackOf(packWith('x'));
    const rename = (handle: string, list: string, value: string) =>
      step((context) => applyEdits(context, [{ op: 'set', handle, path: [list, 0, 'id'], value }]));
    expect(() => rename('monsters/a.json#eel', 'moves', 'y')).toThrow('INVALID_ID');
    rename('monsters/a.json#eel', 'moves', 'z');
    rename('figures/a.json#body', 'parts', 'z');
    rename('music/a.json#hum', 'instruments', 'z');
    expect(filesIn(folder)).toMatchObject(packWith('z'));
  });
});

it('makes the id of a new entry from its name, though its kind has none', async () => {
  const { step, folder } = await openPackOf({});
  step((context) => applyEdits(context, [{ op: 'create', kind: 'figure', value: { name: 'Big Blob' } }]));
  expect(parse(filesIn(folder)['figures/big_blob.json'])).toEqual({ id: 'big_blob' });
});
