import { execFileSync } from 'node:child_process';
import { makeTempFolder, removeFolder } from '../../support/folders';
import { BUILT_CLI } from '../../support/web-host';
import { milliseconds } from '../timing';

const RUNS = 1000;

export async function measure() {
  const data = makeTempFolder();
  const args = ['simulate', 'ossuary', '--bot', 'careful', '--runs', String(RUNS), '--json', '--data', data];
  const time = await milliseconds(() => {
    const { runs } = JSON.parse(execFileSync(process.execPath, [BUILT_CLI, ...args], { encoding: 'utf8' }));
    if (runs !== RUNS) throw new Error(`Only ${runs} runs were played.`);
  });
  removeFolder(data);
  return [{ work: 'Simulating 1,000 runs of The Ossuary', unit: 's', value: time / 1000 }];
}
