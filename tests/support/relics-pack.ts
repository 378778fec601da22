function hallAndDen(id: string, name: string, monster: string) {
  const rooms = [
    { id: 'hall', name: 'Hall', items: ['sabre', 'idol'], exits: [{ direction: 'north', to: 'den' }] },
    { id: 'den', name: 'Den', monster, exits: [{ direction: 'north', to: 'stairs' }] },
    { id: 'stairs', name: 'Stairs', type: 'stairwell' },
  ];
  return { id, name, floors: [{ floor: 1, layoutType: 'authored', start: 'hall', rooms }] };
}

/**
 * A pack whose runs end the same way on any seed. Each dungeon has a sabre and an idol in its hall. The Tomb's
 * monster is always beaten, and leaves 25 gold; the Pit's always kills.
 */
export const RELICS = {
  'pack.json': { format: 1, id: 'relics', name: 'Relics', version: '1.0.0' },
  'dungeons/all.json': [hallAndDen('tomb', 'The Tomb', 'moth'), hallAndDen('pit', 'The Pit', 'maw')],
  'monsters/all.json': [
    { id: 'moth', name: 'Grave Moth', hp: 22, damage: 2, loot: 'purse' },
    { id: 'maw', name: 'Maw', hp: 900, damage: 900 },
  ],
  'loot/purse.json': { id: 'purse', gold: 25 },
  'items/all.json': [
    { id: 'sabre', name: 'Moon Sabre', type: 'weapon', damage: 12, value: 40, shopWeight: 0 },
    { id: 'idol', name: 'Jade Idol', type: 'valuable', value: 30 },
  ],
};

/** A pack's files, as they lie in a data folder. */
export function installed(files: Record<string, unknown> = RELICS) {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`mods/relics/${name}`, content]));
}
