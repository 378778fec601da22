import { installed } from './relics-pack';

/** With the Relics pack: the Sexton, whom a win in the Tomb earns, and who has six skills and a seventh on offer. */
export const SEXTON_FILES = installed({
  'heroes/sexton.json': {
    id: 'sexton',
    name: 'The Sexton',
    description: 'You dug these graves, and you know which of them are shallow.',
    health: 33,
    skills: ['base:strike', 'base:heavy', 'base:guard', 'base:dodge', 'dig', 'toll'],
    skillPool: ['bury'],
    startingKit: ['sabre', 'spade_pin'],
    unlockCondition: { type: 'win', dungeon: 'tomb' },
  },
  'skills/sexton.json': [
    { id: 'dig', name: 'Dig', healthCost: 2, damage: 'roll * 2' },
    { id: 'toll', name: 'Toll', dreadCost: 10, aim: 'all' },
    { id: 'bury', name: 'Bury', cost: 2, cooldown: 2, effects: [{ type: 'attack', target: 'behind' }] },
    { id: 'dig_deep', name: 'Dig deep', upgrades: 'dig', healthCost: 3, damage: 'roll * 3' },
  ],
  'items/pin.json': {
    id: 'spade_pin',
    name: 'Spade Pin',
    type: 'trinket',
    shopWeight: 0,
    modifiers: { armor: 1 },
  },
  'monsters/warden.json': { id: 'warden', name: 'Warden', type: 'elite', hp: 20, damage: 1, loot: 'purse' },
  'dungeons/vault.json': {
    id: 'vault',
    name: 'The Vault',
    rule: { name: 'Still air', description: 'Nothing here lies.' },
    floors: [
      {
        floor: 1,
        layoutType: 'authored',
        rooms: [
          { id: 'den', monster: 'warden', exits: [{ direction: 'north', to: 'stairs' }] },
          { id: 'stairs', type: 'stairwell' },
        ],
      },
      { floor: 2 },
    ],
  },
});
