import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installStandIn, runInStandIn } from '../desktop/stand-in';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../support/folders';
import { tempFolder } from '../support/services';

const asar = createRequire(createRequire(import.meta.url).resolve('app-builder-lib'))('@electron/asar');

/** How Electron's executable marks its fuses: a sentinel, a version, a count, and then a character for each. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';

const scratch = makeTempFolder();
const packaged = path.join(scratch, 'dist', 'linux-unpacked');
const resources = path.join(packaged, 'resources');
const extracted = path.join(scratch, 'app');
const run = (script: string, args: string[], variables = {}) =>
  promisify(execFile)(process.execPath, [script, ...args], {
    cwd: ROOT,
    env: { ...process.env, ...variables },
  });

// The real electron-builder and configuration, around a runtime that is nothing but its fuses.
beforeAll(async () => {
  const runtime = writeFiles(path.join(scratch, 'runtime'), {
    electron: `${FUSE_WIRE}10110001`,
    'resources/.keep': '',
  });
  const folders = [`-c.electronDist=${runtime}`, `-c.directories.output=${path.dirname(packaged)}`];
  await run('scripts/package.js', ['--linux', 'dir', '--x64', ...folders]);
  asar.extractAll(path.join(resources, 'app.asar'), extracted);
  installStandIn(extracted);
});
afterAll(() => removeFolder(scratch));

function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => statSync(path.join(folder, name)).isFile()).sort();
}

function runPackaged(args: string[], variables = {}) {
  return runInStandIn(extracted, [...args, '--data', tempFolder()], {
    STAND_IN_RESOURCES: resources,
    ...variables,
  });
}

test('the asar holds the bundles, and the content, worker and addon lie outside it', () => {
  for (const folder of ['out/preload', 'out/renderer', 'out/main/chunks']) {
    expect(filesIn(path.join(extracted, folder))).toEqual(filesIn(path.join(ROOT, folder)));
  }
  for (const folder of ['content', 'mods', 'configs', 'out/worker']) {
    expect(filesIn(path.join(resources, folder))).toEqual(filesIn(path.join(ROOT, folder)));
  }
  expect(readdirSync(extracted).sort()).toEqual(['node_modules', 'out', 'package.json']);
  const addon = 'app.asar.unpacked/node_modules/steamworks.js/dist/linux64';
  expect(readdirSync(path.join(resources, addon))).toContain('libsteam_api.so');
});

test('every package that ships has the packages that it needs', () => {
  const manifests = filesIn(extracted).filter((file) => path.basename(file) === 'package.json');
  const needed = manifests.flatMap((file) =>
    Object.keys(JSON.parse(readFileSync(path.join(extracted, file), 'utf8')).dependencies ?? {}),
  );
  expect(needed).toContain('open');
  const missing = needed.filter((name) => !existsSync(path.join(extracted, 'node_modules', name)));
  expect(missing).toEqual(['@types/node']);
});

test('the fuses forbid running as Node, NODE_OPTIONS and inspecting, and allow the asar alone', () => {
  const [runAsNode, , nodeOptions, inspect, , asarOnly] = readFileSync(
    path.join(packaged, 'dreadward-bin'),
    'utf8',
  ).slice(FUSE_WIRE.length);
  expect({ runAsNode, nodeOptions, inspect, asarOnly }).toEqual({
    runAsNode: '0',
    nodeOptions: '0',
    inspect: '0',
    asarOnly: '1',
  });
});

test.skipIf(process.platform === 'win32')('the launcher lies beside the runtime, and can be run', () => {
  const launcher = path.join(packaged, 'dreadward');
  expect(readFileSync(launcher, 'utf8')).toContain('dreadward-bin');
  expect(statSync(launcher).mode & 0o111).toBe(0o111);
});

test('the notices cover bundled code, shipped packages, typefaces and emblems', () => {
  const notices = readFileSync(path.join(resources, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['react-dom', 'zod', 'electron-store', 'open', 'steamworks.js', '@fontsource/cinzel']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  }
  for (const text of ['SIL OPEN FONT LICENSE', 'CC BY 3.0', 'lorc']) expect(notices).toContain(text);
});

test('the packaged game opens its window, and loads the real Steam library', async () => {
  const game = runPackaged([], {
    DREADWARD_STEAM_APP_ID: '4294967290',
    ELECTRON_RENDERER_URL: 'http://example.invalid',
  });
  expect(await game.opened()).toBe('dreadward://game/');
  expect((await game.user('call', 'getView', null)).value.screen.kind).toBe('camp');
  expect((await game.user('call', 'getWorkshop', null)).value.offReason).toContain('Steam is not running');
});

test('it takes the commands, before any window or lock', async () => {
  const pack = path.join(tempFolder(), 'crypt');
  const created = await runPackaged(['new', pack]).exited;
  const checked = await runPackaged(['check', pack, '--seeds', '1', '--json']).exited;
  const simulated = await runPackaged(['simulate', 'ossuary', '--runs', '2', '--json']).exited;
  const misspelt = await runPackaged(['chek']).exited;

  expect([created, checked, simulated, misspelt].map(({ status }) => status)).toEqual([0, 0, 0, 2]);
  expect(JSON.parse(checked.stdout).ok).toBe(true);
  expect(JSON.parse(simulated.stdout).runs).toBe(2);
  expect(simulated.seen).toMatchObject({ windows: [], calls: [{ name: 'registerSchemesAsPrivileged' }] });
});

test('one command writes the SteamPipe files for what was built with the right App ID', async () => {
  const dist = path.dirname(packaged);
  const args = ['scripts/steampipe/index.ts', '--dist', dist];
  const steampipe = () => run('scripts/run.js', args, { DREADWARD_STEAM_APP_ID: '1000' });
  // Under Vitest electron-builder makes hard links, so writing in place would change the project's own file.
  rmSync(path.join(resources, 'configs', 'steam.json'));
  writeFiles(resources, { 'configs/steam.json': { appId: 480 } });
  await expect(steampipe()).rejects.toThrow('holds the App ID 480. Write 1000');
  expect(existsSync(path.join(dist, 'steampipe'))).toBe(false);

  writeFiles(resources, { 'configs/steam.json': { appId: 1000 } });
  const { stdout } = await steampipe();
  expect(filesIn(path.join(dist, 'steampipe'))).toEqual(['app_build_1000.vdf', 'depot_build_1003.vdf']);
  expect(stdout).toContain(path.join(dist, 'steampipe', 'app_build_1000.vdf'));
  expect(stdout.match(/^Left out: .*$/gm)).toEqual([
    `Left out: ${dist} has no win-unpacked`,
    `Left out: ${dist} has no mac-universal`,
  ]);
});
