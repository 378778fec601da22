import { expect, it } from 'vitest';
import type { SeededRNG } from '../../../src-main/core/foundation';
import { DIRECTIONS } from '../../../src-shared/vocabulary';
import { exit } from '../../support/dungeons';
import { compareWithPlay } from './comparison';
import { lever, setsFlag } from './real-play';

const KEYS = ['base:red', 'base:green', 'base:blue'];
const FLAGS = ['up', 'down'];

function randomRooms(rng: SeededRNG) {
  const rooms = Array.from({ length: rng.int(4, 7) }, (_, index) => ({
    id: `r${index}`,
    items: [],
    scenery: [],
    exits: [],
  }));
  const inner = rooms.slice(0, -1);
  Object.assign(rooms.at(-1), { type: 'stairwell' });
  for (const room of inner) {
    if (rng.chance(0.25))
      Object.assign(room, { monster: rng.pick(['base:rat', 'base:jailer']), passive: rng.chance(0.5) });
    else if (rng.chance(0.08)) Object.assign(room, { type: 'stairwell', extractOnly: true });
    if (rng.chance(0.12)) Object.assign(room, { dark: true });
  }
  for (const item of [...KEYS, 'base:lamp', 'base:coin'])
    if (rng.chance(0.7)) rng.pick(inner).items.push(item);
  for (const flag of FLAGS) {
    const requires = rng.pick([
      {},
      {},
      { item: 'base:coin' },
      { notFlag: rng.pick(FLAGS) },
      { flag: rng.pick(FLAGS) },
    ]);
    const price = requires.item ? [{ type: 'takeItem', item: requires.item }] : [];
    rng.pick(inner).scenery.push(lever(flag, [setsFlag(flag), ...price], requires));
  }

  const join = (from, to) => {
    if (from === to || from.exits.some((door) => door.to === to.id)) return;
    const back = to.exits.find((door) => door.to === from.id);
    if (back && !back.oneWay) return;
    from.exits.push(
      exit(rng.pick(DIRECTIONS), to.id, {
        oneWay: Boolean(back) || rng.chance(0.35),
        guarded: Boolean(from.monster) && rng.chance(0.5),
        ...rng.pick([
          {},
          {},
          {},
          { key: rng.pick(KEYS) },
          { key: rng.pick(KEYS) },
          { flag: rng.pick(FLAGS) },
        ]),
      }),
    );
  };
  rooms.slice(1).forEach((room, index) => join(rooms[rng.int(Math.max(0, index - 1), index)], room));
  for (let extra = rng.int(0, 4); extra > 0; extra--) join(rng.pick(rooms), rng.pick(rooms));
  return rooms;
}

it('agrees with a search that plays every way through the real rules', () => {
  const verdicts = compareWithPlay(randomRooms, 400);
  // The floors must be varied enough for the agreement to mean something.
  for (const count of Object.values(verdicts)) expect(count).toBeGreaterThan(40);
});
