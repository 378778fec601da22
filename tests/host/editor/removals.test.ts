import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../src-main/packs/editing';
import { EEL } from '../../packs/support/files';
import { loadMods } from '../../packs/support/packs';
import { exit, STAIRS } from '../../support/dungeons';
import { cave } from '../studio/open-studio';
import { filesIn } from './open-editor';
import { openPackOf } from './open-pack';

/** Makes the edits as one step, which one undo must take back. Gives the files, and what the loader says of them. */
async function afterEdits(files: Record<string, unknown>, ...edits: any[]) {
  const { step, folder, pack, loaded } = await openPackOf(files);
  const before = filesIn(folder);
  step((context) => applyEdits(context, edits));
  const written = Object.fromEntries(
    Object.keys(files).map((name) => [name, parse(filesIn(folder)[name] ?? '')]),
  );
  const errors = (await loadMods(loaded.mods)).problems.filter(({ severity }) => severity === 'error');
  pack.travel('undo');
  expect(filesIn(folder)).toEqual(before);
  return { written, errors: errors.map(({ message }) => message) };
}

const remove = (handle: string, ...path: unknown[]) => ({ op: 'remove', handle, path });

describe('deleting a move', () => {
  const FILE = 'monsters/a.json';
  const [bite, coil] = [
    { id: 'bite', name: 'Bite' },
    { id: 'coil', name: 'Coil' },
  ];
  const eel = {
    ...EEL,
    moves: [bite, coil],
    cycle: ['bite', 'coil', 'bite'],
    phases: [{ below: 0.5, moves: ['bite'] }],
  };

  it('takes it out of cycles, phases and heirs, and leaves its namesakes', async () => {
    const namesakes = [
      { ...EEL, id: 'pike', moves: [bite], cycle: ['bite'] },
      { id: 'own', extends: 'eel', replace: { moves: [bite, coil] }, cycle: ['bite'] },
    ];
    const heirs = [
      { id: 'heir', extends: 'eel', moves: [{ id: 'bite', damage: 9 }], cycle: ['bite'] },
      { id: 'last', extends: 'heir', add: { cycle: ['coil', 'bite'] } },
    ];
    const { written, errors } = await afterEdits(
      { [FILE]: [eel, ...heirs, ...namesakes] },
      remove(`${FILE}#eel`, 'moves', 0),
    );
    expect(written[FILE]).toEqual([
      { ...EEL, moves: [coil], cycle: ['coil'], phases: [{ below: 0.5 }] },
      { id: 'heir', extends: 'eel' },
      { id: 'last', extends: 'heir', add: { cycle: ['coil'] } },
      ...namesakes,
    ]);
    expect(errors).toEqual([]);
  });

  it.each([
    ['loads', []],
    ['does not load', [{ id: 'bad', hp: 'lots' }]],
  ])(
    'that is inherited mends the inherited cycle in the heir alone, where the pack %s',
    async (_, faulty) => {
      const heir = { id: 'heir', extends: 'eel' };
      const { written } = await afterEdits(
        { [FILE]: [eel, heir, ...faulty] },
        { op: 'set', handle: `${FILE}#heir`, path: ['remove', 'moves'], value: ['bite'] },
      );
      const [parent, mended] = written[FILE];
      expect(parent).toEqual(eel);
      expect(mended).toEqual({
        ...heir,
        remove: { moves: ['bite'] },
        cycle: ['coil'],
        phases: [{ below: 0.5 }],
      });
    },
  );

  it('is not what rubbing out its id does', async () => {
    const { written } = await afterEdits({ [FILE]: eel }, remove(`${FILE}#eel`, 'moves', 0, 'id'));
    expect(written[FILE].cycle).toEqual(eel.cycle);
  });
});

it('deleting a room takes the doors, the start and the scenery’s way to it, on its floor alone', async () => {
  const lever = (use: object) => [{ id: 'lever', name: 'Lever', use: { label: 'Pull', ...use } }];
  const jump = (...rooms: string[]) => ({ label: 'Jump', to: rooms.map((room) => ({ room })) });
  const second = {
    floor: 2,
    rooms: [
      { id: 'porch', exits: [exit('east', 'hall')] },
      { ...STAIRS, id: 'hall' },
    ],
  };
  const dungeon = (first: object) => ({ ...cave([]), floors: [{ floor: 1, ...first }, second] });
  const exits = [exit('east', 'hall'), jump('hall'), jump('hall', 'stairs'), exit('north', 'stairs')];

  const { written, errors } = await afterEdits(
    {
      'dungeons/a.json': dungeon({
        start: 'hall',
        rooms: [{ id: 'porch', scenery: lever({ to: 'hall' }), exits }, { id: 'hall' }, STAIRS],
      }),
    },
    remove('dungeons/a.json#cave', 'floors', 0, 'rooms', 1),
  );
  expect(written['dungeons/a.json']).toEqual(
    dungeon({
      rooms: [{ id: 'porch', scenery: lever({}), exits: [jump('stairs'), exit('north', 'stairs')] }, STAIRS],
    }),
  );
  expect(errors).toEqual([]);
});

it('deleting a part, a colour, an instrument or a section takes what names it', async () => {
  const limb = '0,0,20';
  const hum = { id: 'hum', name: 'Hum', tempo: 60 };
  const { written, errors } = await afterEdits(
    {
      'figures/a.json': {
        id: 'body',
        colours: { red: '#ff0000' },
        parts: [{ id: 'x' }, { id: 'y', on: 'x', like: 'x', shapes: [{ limb, colour: 'red' }] }],
        stances: { braced: { x: 5, y: 6 } },
      },
      'music/a.json': {
        ...hum,
        instruments: [{ id: 'x' }, { id: 'y' }],
        sections: [
          { id: 'x', notes: { x: 'C4', y: 'D4' } },
          { id: 'y', notes: { y: 'E4' } },
        ],
        form: ['x', 'y', 'x'],
      },
    },
    remove('figures/a.json#body', 'parts', 0),
    remove('figures/a.json#body', 'colours'),
    remove('music/a.json#hum', 'instruments', 0),
    remove('music/a.json#hum', 'sections', 1),
  );
  expect(Object.values(written)).toEqual([
    { id: 'body', parts: [{ id: 'y', shapes: [{ limb }] }], stances: { braced: { y: 6 } } },
    { ...hum, instruments: [{ id: 'y' }], sections: [{ id: 'x', notes: { y: 'D4' } }], form: ['x', 'x'] },
  ]);
  expect(errors).toEqual([]);
});

describe('deleting an entry', () => {
  const deletes = (handle: string) => ({ op: 'delete', handle });

  it('takes it out of rooms, locks, lists and patches', async () => {
    const hall = (fields: object, door: object) => [
      cave([{ id: 'hall', ...fields, exits: [exit('north', 'stairs', door)] }, STAIRS]),
    ];
    const { written, errors } = await afterEdits(
      {
        'items/a.json': { id: 'wax', name: 'Wax Key', type: 'key' },
        'monsters/a.json': [
          EEL,
          { ...EEL, id: 'pike', escort: ['mine:eel', 'ghoul'], drops: [{ item: 'wax' }] },
        ],
        'dungeons/a.json': hall({ monster: 'eel', items: ['wax'] }, { key: 'wax' }),
        'dungeons/b.json': { patch: 'ossuary', add: { monsterPool: ['eel', 'pike'] } },
      },
      deletes('monsters/a.json#eel'),
      deletes('items/a.json#wax'),
    );
    expect(written).toEqual({
      'monsters/a.json': [{ ...EEL, id: 'pike', escort: ['ghoul'] }],
      'dungeons/a.json': hall({}, {}),
      'dungeons/b.json': { patch: 'ossuary', add: { monsterPool: ['pike'] } },
    });
    expect(errors).toEqual([]);
  });

  it('leaves an heir to its author, and an id that the base game also has', async () => {
    const heir = { id: 'heir', extends: 'eel', escort: ['ghoul'] };
    const { written } = await afterEdits(
      { 'monsters/a.json': [EEL, { ...EEL, id: 'ghoul' }, heir] },
      deletes('monsters/a.json#eel'),
      deletes('monsters/a.json#ghoul'),
    );
    expect(written['monsters/a.json']).toEqual([heir]);
  });
});
