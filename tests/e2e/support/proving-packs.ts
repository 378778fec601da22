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

function ossuaryWith(items: unknown) {
  return pack({
    'items/kit.json': items,
    'dungeons/ossuary.json': { patch: 'base:ossuary', startingKit: ['blade', 'coat'] },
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
