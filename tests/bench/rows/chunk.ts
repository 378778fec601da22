import * as ROT from 'rot-js';
import { generateChunk, openWorld } from '../../../src-main/core/places/wilds';
import { loadShipped } from '../shipped';
import { milliseconds, race } from '../timing';

const CHUNKS_A_ROUND = 100;

async function perChunk(work: (index: number) => unknown) {
  const total = await milliseconds(() => {
    for (let index = 0; index < CHUNKS_A_ROUND; index++) work(index);
  });
  return total / CHUNKS_A_ROUND;
}

function cellularCave() {
  const cave = new ROT.Map.Cellular(105, 66).randomize(0.5);
  for (let generation = 0; generation < 3; generation++) cave.create();
}

export async function measure() {
  const content = await loadShipped();
  const times = await race({
    ours: (round) => {
      const world = openWorld(`bench-${round}`, 'base:wilds', content);
      return perChunk((index) => generateChunk(world, [index % 10, Math.floor(index / 10)]));
    },
    baseline: () => perChunk(cellularCave),
  });
  return [{ work: 'A whole Wilds chunk', unit: 'ms', ...times, aim: 2.5 }];
}
