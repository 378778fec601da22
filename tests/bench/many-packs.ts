import { EEL, manifest, pack, under, type Files } from '../packs/support/files';

const ten = <Entry>(make: (index: number) => Entry) => Array.from({ length: 10 }, (_, index) => make(index));

/** Next to nothing, so that no fixed cost flatters the scaling. */
const BASE = under('base', {
  'pack.json': manifest('base'),
  'monsters/all.json': [{ ...EEL, id: 'plague_rat' }],
  'statuses/all.json': [{ id: 'stun', name: 'Stun' }],
  'events/all.json': [{ id: 'cold_camp', name: 'Cold Camp', choices: [{ id: 'sit', label: 'Sit' }] }],
  'dungeons/all.json': [
    { id: 'ossuary', name: 'Ossuary', monsterPool: ['plague_rat'], eventPool: ['cold_camp'] },
  ],
});

/** The hardest case for the ratio: the baseline has little to read, and the loader as many entries to build. */
export function smallestEntries(): Files {
  return Object.fromEntries(
    ten((file) => [`monsters/${file}.json`, ten((index) => ({ ...EEL, id: `m${file}_${index}` }))]),
  );
}

/** Every feature that costs time: links, moves, effects, dungeons, `extends`, and a patch of the base game. */
export function mixedEntries(): Files {
  const monsters = (file: number) =>
    ten((index) => ({
      ...EEL,
      id: `m${file}_${index}`,
      description: 'It waits under the silt until something warm wades by.',
      art: 'eel',
      moves: [
        { id: 'bite', name: 'Bite', weight: 2 },
        { id: 'coil', name: 'Coil', damage: [1, 2], effects: [{ type: 'status', status: 'stun', turns: 1 }] },
      ],
      drops: [{ item: `i0_${index}`, chance: 0.25 }],
    }));
  const items = (file: number) =>
    ten((index) => ({
      id: `i${file}_${index}`,
      name: 'Tonic',
      type: 'consumable',
      value: 20,
      effects: [{ type: 'health', amount: [8, 12] }],
    }));
  const event = (index: number) => ({
    id: `e${index}`,
    name: 'Black Pool',
    choices: [
      {
        id: 'reach',
        label: 'Reach in',
        outcomes: [{ text: 'It bites.', effects: [{ type: 'fight', monster: `m0_${index}` }] }],
      },
    ],
  });
  const dungeon = {
    id: 'halls',
    name: 'Halls',
    floors: [1, 2, 3, 4, 5].map((floor) => ({ floor, combatRooms: 3, treasureRooms: 1, eventRooms: 1 })),
    monsterPool: ten((index) => `m0_${index}`),
    eventPool: ten((index) => `e${index}`),
  };
  const tables = ten((index) => ({ id: `l${index}`, gold: [5, 9], items: ['i0_0', 'i1_0'] })).slice(2);

  return {
    ...Object.fromEntries([0, 1, 2, 3].map((file) => [`monsters/${file}.json`, monsters(file)])),
    ...Object.fromEntries([0, 1].map((file) => [`items/${file}.json`, items(file)])),
    'monsters/heirs.json': ten((index) => ({
      id: `h${index}`,
      extends: `m1_${index}`,
      name: 'Moray',
      hp: 30,
    })),
    'events/all.json': ten(event),
    'loot/all.json': [...tables, { id: 'l0' }, { id: 'l1' }],
    'dungeons/all.json': [
      dungeon,
      ...ten((index) => ({
        id: `d${index}`,
        name: 'Cave',
        floorCount: 1,
        monsterPool: ['m0_0'],
        eventPool: ['e0'],
      })).slice(2),
      { patch: 'base:ossuary', add: { monsterPool: ['m0_0'] } },
    ],
  };
}

/** As `smallestEntries`, with a selector that finds ten monsters: those of the next pack, or of the first. */
export function selectingEntries(index: number, count: number): Files {
  const tagged = ten((member) => ({ ...EEL, id: `t${member}`, tags: [`shoal_${index}`] }));
  const where = { type: 'basic', tags: `shoal_${(index + 1) % count}` };
  return {
    ...smallestEntries(),
    'monsters/0.json': [...tagged, { patch: { kind: 'monster', where }, multiply: { hp: 1.5 } }],
  };
}

export type Contents = (index: number, count: number) => Files;

/** `base/`, and under `mods/` packs of ten files of ten entries each. */
export function manyPacks(count: number, contents: Contents): Files {
  const packs = Array.from({ length: count }, (_, index) =>
    under('mods', pack(`pack_${index}`, contents(index, count))),
  );
  return Object.assign({}, BASE, ...packs);
}
