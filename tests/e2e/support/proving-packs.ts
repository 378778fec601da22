/** Packs that make an outcome certain, whatever the seed and however the game is balanced. */
function pack(files: Record<string, unknown>) {
  const all = {
    'pack.json': { format: 1, id: 'proving', name: 'Proving Ground', version: '1.0.0' },
    ...files,
  };
  return Object.fromEntries(Object.entries(all).map(([name, content]) => [`mods/proving/${name}`, content]));
}

function kit(damage: number, maxHealth: number) {
  return [
    { id: 'blade', name: 'Proving Blade', type: 'weapon', damage: [damage, damage] },
    { id: 'coat', name: 'Proving Coat', type: 'armor', modifiers: { maxHealth } },
  ];
}

/** On any seed there is nothing to pick, each foe comes alone, and Dread stays too low for a phantom or the Watcher. */
function ossuaryWith(items: unknown) {
  return pack({
    'items/kit.json': items,
    'dungeons/ossuary.json': {
      patch: 'base:ossuary',
      startingKit: ['blade', 'coat'],
      boonPool: [],
      monsterPool: ['base:ghoul'],
      groupPool: [],
      otherBosses: [],
      dread: { perRoom: 0, perDescent: 0 },
    },
  });
}

export const STRONG_KIT = ossuaryWith(kit(900, 900));
export const FRAIL_KIT = ossuaryWith(kit(1, -45));

export const CROSSROADS = 'proving:crossroads';

const MURAL = { id: 'mural', name: 'Mural', description: 'A painted king counts his ribs.' };

/** A hall with three doors. A monster of `health` waits to the north, and a chest behind each of the others. */
export function crossroads({ health = 30, dread = {}, art = 'rat', damage = 1 } = {}) {
  const exits = ['north', 'west', 'east'].map((direction) => ({ direction, to: direction }));
  const rooms = [
    { id: 'hall', name: 'The Hall', items: ['axe'], scenery: [MURAL], exits },
    { id: 'north', name: 'The Den', monster: 'dummy', exits: [{ direction: 'north', to: 'stairs' }] },
    { id: 'west', name: 'West Store', chest: 'standard' },
    { id: 'east', name: 'East Store', chest: 'standard' },
    { id: 'stairs', name: 'The Stairs', type: 'stairwell' },
  ];
  return pack({
    'items/kit.json': [...kit(10, 0), { id: 'axe', name: 'Proving Axe', type: 'weapon', damage: [20, 20] }],
    'monsters/dummy.json': { id: 'dummy', name: 'Straw Man', hp: health, damage, art },
    'dungeons/crossroads.json': {
      id: 'crossroads',
      name: 'The Crossroads',
      startingKit: ['blade', 'coat'],
      dread,
      floors: [{ floor: 1, layoutType: 'authored', rooms }],
    },
  });
}

export const AMBUSH = 'proving:ambush';

const WARBAND = [
  {
    id: 'captain',
    name: 'Captain of the Drowned Watch',
    type: 'elite',
    hp: 60,
    damage: [2, 4],
    armor: 4,
    art: 'black-knight-helm',
    escort: ['hound', 'hound', 'priest'],
  },
  { id: 'hound', name: 'Hound', hp: 20, damage: [1, 2], speed: 'fast', art: 'wolf-head' },
  {
    id: 'priest',
    name: 'Tide Priest',
    hp: 30,
    damage: 2,
    art: 'cultist',
    moves: [
      {
        id: 'toll',
        name: 'Toll the Sunken Bell',
        windUp: true,
        effects: [{ type: 'dread', amount: [2, 5] }],
      },
    ],
  },
];

const SKILLS = [
  { id: 'sweep', name: 'Sweep', cost: 1, aim: 'all' },
  {
    id: 'envenom',
    name: 'Envenomed Thrust',
    effects: [{ type: 'status', status: 'base:poison', target: 'other', turns: 3 }],
  },
  { id: 'flurry', name: 'Flurry', cost: 2, hits: 3, damage: [1, 3], cooldown: 2 },
  {
    id: 'mend',
    name: 'Second Wind',
    aim: 'self',
    first: true,
    effects: [{ type: 'health', amount: [3, 6] }],
  },
];

/** A hall, and north of it four foes. The hero has eight skills, and strikes for 10. */
export function ambush() {
  const rooms = [
    { id: 'hall', name: 'The Hall', exits: [{ direction: 'north', to: 'north' }] },
    { id: 'north', name: 'The Guardroom', monster: 'captain', exits: [{ direction: 'north', to: 'stairs' }] },
    { id: 'stairs', name: 'The Stairs', type: 'stairwell' },
  ];
  return pack({
    'items/kit.json': kit(10, 200),
    'heroes/delver.json': { patch: 'base:delver', add: { skills: SKILLS.map(({ id }) => id) } },
    'skills/delver.json': SKILLS,
    'monsters/warband.json': WARBAND,
    'dungeons/ambush.json': {
      id: 'ambush',
      name: 'The Ambush',
      startingKit: ['blade', 'coat'],
      floors: [{ floor: 1, layoutType: 'authored', rooms }],
    },
  });
}
