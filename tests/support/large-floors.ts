import { exit, keyNamed, STAIRS } from './dungeons';

export const TWENTY_KEYS = Array.from({ length: 20 }, (_, index) => keyNamed(`key${index}`));

function wings(depth: number, after: string) {
  return TWENTY_KEYS.flatMap(({ id: key }, wing) => [
    {
      id: `gallery${wing}`,
      exits: [exit('east', wing < 19 ? `gallery${wing + 1}` : after), exit('north', `wing${wing}_1`)],
    },
    ...Array.from({ length: depth }, (_, index) => ({
      id: `wing${wing}_${index + 1}`,
      ...(index + 1 < depth ? { exits: [exit('north', `wing${wing}_${index + 2}`)] } : { items: [key] }),
    })),
  ]);
}

function gates(name: string, after: string, door = {}) {
  return TWENTY_KEYS.map(({ id: key }, index) => ({
    id: `${name}${index}`,
    exits: [exit('east', index < 19 ? `${name}${index + 1}` : after, { key, ...door })],
  }));
}

/** 201 rooms: twenty keys down side passages, to be taken in any order, and then twenty locked doors. */
export const LOCKED_GALLERY = { rooms: [...wings(8, 'gate0'), ...gates('gate', 'stairs'), STAIRS] };

/** The same, ending in twenty locked drops. Each has to be tried as a trap, and none is one. */
export const GALLERY_WITH_DROPS = {
  rooms: [
    ...wings(7, 'gate0'),
    ...gates('gate', 'drop0'),
    ...gates('drop', 'stairs', { oneWay: true }),
    STAIRS,
  ],
};
