import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadPacks, loadTuning } from '../../../src-main/packs';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../../support/folders';
import type { Figure } from '../figure';
import { type Contents, manyPacks, mixedEntries, selectingEntries, smallestEntries } from '../many-packs';
import { milliseconds, race } from '../timing';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

function install(root: string, count: number, contents: Contents) {
  const files = manyPacks(count, contents);
  const folder = writeFiles(path.join(root, String(count)), files);
  const paths = Object.keys(files).map((name) => path.join(folder, name));
  const options = {
    tuning: loadTuning(path.join(ROOT, 'configs')),
    baseDir: path.join(folder, 'base'),
    modDirs: [{ path: path.join(folder, 'mods'), origin: 'user' as const }],
  };
  return {
    parse: () => paths.map((file) => JSON.parse(readFileSync(file, 'utf8'))),
    async load() {
      const load = await loadPacks(options);
      if (load.problems.length > 0 || load.entries.size < count * 99)
        throw new Error('The packs did not load.');
      return load;
    },
  };
}

/** What a second load adds to a first. The engine may cling to an earlier result, which the first displaces. */
async function megabytesHeldBy(load: () => Promise<unknown>) {
  const held: unknown[] = [];
  const heapWithOneMore = async () => {
    held.push(await load());
    collectGarbage();
    return process.memoryUsage().heapUsed;
  };
  const before = await heapWithOneMore();
  const growth = (await heapWithOneMore()) - before;
  if (growth <= 0)
    throw new Error(`The heap did not grow with load ${held.length}, so it cannot be measured.`);
  return growth / 2 ** 20;
}

export async function measure(): Promise<Figure[]> {
  const root = makeTempFolder();
  try {
    const smallest = install(path.join(root, 'smallest'), 200, smallestEntries);
    const [many, few] = [200, 20].map((count) => install(root, count, mixedEntries));
    const [manySelecting, fewSelecting] = [200, 20].map((count) =>
      install(path.join(root, 'selecting'), count, selectingEntries),
    );
    const timed = (ours: () => unknown, baseline: () => unknown) =>
      race({ ours: () => milliseconds(ours), baseline: () => milliseconds(baseline) });
    // Ten small loads in a row make as much garbage as one large one, and so pay their share of collecting it.
    const tenOf = (load: () => Promise<unknown>) => async () =>
      (await milliseconds(async () => {
        for (let count = 0; count < 10; count++) await load();
      })) / 10;
    const memory = { ours: () => megabytesHeldBy(many.load), baseline: () => megabytesHeldBy(few.load) };

    return [
      {
        work: 'Loading 200 packs of mixed entries',
        unit: 'ms',
        aim: 10,
        ...(await timed(many.load, many.parse)),
      },
      {
        work: 'Loading 200 packs of the smallest entries',
        unit: 'ms',
        aim: 10,
        ...(await timed(smallest.load, smallest.parse)),
      },
      {
        work: '200 packs against 20: time',
        unit: 'ms',
        aim: 12,
        ...(await race({ ours: () => milliseconds(many.load), baseline: tenOf(few.load) })),
      },
      {
        work: '200 packs against 20, each with a selector: time',
        unit: 'ms',
        aim: 12,
        ...(await race({ ours: () => milliseconds(manySelecting.load), baseline: tenOf(fewSelecting.load) })),
      },
      {
        work: '200 packs against 20: heap held',
        unit: 'MB',
        aim: 12,
        ...(await race(memory, { rounds: 3, warmUp: 1 })),
      },
    ];
  } finally {
    removeFolder(root);
  }
}
