import { Map as RotMap, RNG } from 'rot-js';
import { generateChunk } from '../../../src-main/core/overworld';
import { worldWhere } from '../../support/worlds';
import type { Figure } from '../figure';
import { milliseconds, race } from '../timing';

const CHUNKS = 40;

function cellularMap() {
  const map = new RotMap.Cellular(105, 66).randomize(0.5);
  for (let generation = 0; generation < 3; generation++) map.create();
}

async function chunkAgainstCellular(
  work: string,
  figures: Parameters<typeof worldWhere>[1],
): Promise<Figure> {
  const world = worldWhere('bench', figures);
  const each = async (make: (index: number) => unknown) =>
    (await milliseconds(() => Array.from({ length: CHUNKS }, (_, index) => void make(index)))) / CHUNKS;
  RNG.setSeed(1);
  const times = await race({
    ours: (round) => each((index) => generateChunk(world, [index - CHUNKS / 2, round + 1])),
    baseline: () => each(cellularMap),
  });
  return { work: `${work}, against three generations of rot.js Cellular`, unit: 'ms', ...times, limit: 2.5 };
}

export async function measure(): Promise<Figure[]> {
  return [
    await chunkAgainstCellular('A chunk of the Wilds', {}),
    await chunkAgainstCellular('A chunk with a stronghold', {
      strongholdChance: 1,
      strongholdChancePerDepth: 1,
    }),
  ];
}
