import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pack, zipBomb } from '../../packs/support/files';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../../support/folders';
import type { Figure } from '../figure';
import { median } from '../timing';

const PRINT_PEAK =
  "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

const CASES = {
  'a zip bomb of 3 GB': () => ({ 'a.zip': zipBomb(3000) }),
  'the same, claiming 8 MB': () => ({ 'a.zip': zipBomb(3000, 2 ** 23) }),
  'a file nested 4,000,000 deep': () => pack('a', { 'items/a.json': '['.repeat(4e6) + ']'.repeat(4e6) }),
};

/** The whole command in a process of its own, from start to exit, with the base game loaded and proved. */
function refuse(folder: string) {
  const command = [
    path.join(ROOT, 'out/main/cli.js'),
    'check',
    folder,
    '--json',
    '--data',
    path.join(folder, '.data'),
  ];
  const started = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', PRINT_PEAK, ...command], {
    encoding: 'utf8',
  });
  const time = performance.now() - started;
  if (JSON.parse(stdout).problems[0]?.code !== 'too-large') throw new Error(`It was not refused: ${stdout}`);
  return { time, megabytes: Number(stderr) / 1024 };
}

export async function measure(): Promise<Figure[]> {
  return Object.entries(CASES).flatMap(([name, files]) => {
    const folder = writeFiles(makeTempFolder(), files());
    const runs = [1, 2, 3].map(() => refuse(folder));
    removeFolder(folder);
    return [
      {
        work: `Refusing ${name}: time`,
        unit: 'ms',
        value: median(runs.map(({ time }) => time)),
      },
      {
        work: `Refusing ${name}: peak memory`,
        unit: 'MB',
        value: Math.max(...runs.map(({ megabytes }) => megabytes)),
      },
    ];
  });
}
