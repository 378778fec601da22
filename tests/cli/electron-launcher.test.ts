import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { launchElectron } from '../../src-main/cli/electron-launcher';
import { Terminal } from '../../src-main/cli/terminal';
import { tempFolder } from '../support/services';

const silence = { write: () => true };
const NODE = path.basename(process.execPath);

beforeEach(() => {
  vi.stubEnv('DISPLAY', ':unused');
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined);
});
afterEach(() => vi.unstubAllEnvs());

/** A game whose `electron` package has Node for its runtime, so that "the window" is the script `main`. */
function gameWith({ main = '', installer = `writeFileSync(__dirname + '/path.txt', '${NODE}')` }) {
  const prelude = "const { writeFileSync } = require('node:fs');";
  const root = tempFolder({
    'package.json': { main: 'main.js' },
    'main.js': prelude + main,
    'node_modules/electron/index.js': '',
    'node_modules/electron/install.js': prelude + installer,
  });
  symlinkSync(path.dirname(process.execPath), path.join(root, 'node_modules/electron/dist'), 'junction');
  const launch = () =>
    launchElectron(root, { data: '-odd name', mods: ['a', 'b'] }, new Terminal(silence, silence));
  return { root, launch };
}

test('it fetches the runtime, and starts it with the folders and without ELECTRON_RUN_AS_NODE', async () => {
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1');
  const seen = 'JSON.stringify([process.env.ELECTRON_RUN_AS_NODE, ...process.argv.slice(2, 6)])';
  const { root, launch } = gameWith({ main: `writeFileSync(__dirname + '/seen', ${seen})` });

  expect(await launch()).toBe('closed');
  const expected = [null, 'play', '--data=-odd name', '--mods=a', '--mods=b'];
  expect(JSON.parse(readFileSync(path.join(root, 'seen'), 'utf8'))).toEqual(expected);
});

test.each([
  [
    'a failed download',
    { installer: 'process.exit(1)' },
    { unavailable: "Electron's runtime is not available" },
  ],
  [
    'a missing library',
    { main: 'process.exit(127)' },
    { unavailable: 'Electron cannot start on this system' },
  ],
  ["the game's own failure", { main: 'process.exit(1)' }, 'failed'],
])('the outcome of %s', async (_, parts, outcome) => {
  expect(await gameWith(parts).launch()).toEqual(outcome);
});

test('nothing is downloaded where the folder of the runtime is named', async () => {
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', tempFolder());
  const { root, launch } = gameWith({});
  expect(await launch()).toEqual({ unavailable: "Electron's runtime is not available" });
  expect(existsSync(path.join(root, 'node_modules/electron/path.txt'))).toBe(false);
});
