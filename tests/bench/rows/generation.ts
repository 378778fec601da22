import { Map as RotMap, RNG } from 'rot-js';
import { createRNG } from '../../../src-main/core/foundation';
import { createDungeonGenerator } from '../../../src-main/core/places/dungeon';
import { shippedContent } from '../../support/content';
import { milliseconds, race } from '../timing';

const MAPS = 2000;
/** `Map.Rogue` digs a room in each cell of a 3 x 3 grid. */
const ROGUE_ROOMS = 9;

/** `generate` returns how many rooms it made. Every round has seeds of its own. */
async function microsecondsPerRoom(round: number, generate: (seed: number) => number) {
  let rooms = 0;
  const taken = await milliseconds(() => {
    for (let index = 1; index <= MAPS; index++) rooms += generate(round * MAPS + index);
  });
  return (taken * 1000) / rooms;
}

export async function measure() {
  const content = shippedContent();
  const ossuary = content.get('dungeon', 'ossuary');
  const generator = createDungeonGenerator(content);
  const roomCount = Object.values(generator.generateDungeon(ossuary, createRNG(0)).floors).flatMap((floor) =>
    Object.keys(floor.rooms),
  ).length;

  // rot.js reports each map that it fails to connect.
  const { log } = console;
  console.log = () => {};
  const figures = await race({
    ours: (round) =>
      microsecondsPerRoom(round, (seed) => {
        generator.generateDungeon(ossuary, createRNG(seed));
        return roomCount;
      }),
    baseline: (round) =>
      microsecondsPerRoom(round, (seed) => {
        RNG.setSeed(seed);
        new RotMap.Rogue(80, 25, {}).create(() => {});
        return ROGUE_ROOMS;
      }),
  }).finally(() => (console.log = log));

  return [
    {
      work: 'The Ossuary with contents, per room, against rot.js `Map.Rogue`',
      unit: 'µs',
      aim: 1,
      ...figures,
    },
  ];
}
