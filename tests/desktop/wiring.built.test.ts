import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { channels } from '../../src-shared/channels';
import { copyBuiltGame, removeFolder } from '../support/folders';
import { tempFolder } from '../support/services';
import { callsTo, installStandIn, runInStandIn } from './stand-in';

const PAGE = 'dreadward://game/';
const LICENCE = 'https://creativecommons.org/licenses/by/3.0/';
const appFolder = copyBuiltGame();

beforeAll(() => installStandIn(appFolder));
afterAll(() => removeFolder(appFolder));

async function openGame(data = tempFolder(), args: string[] = []) {
  const app = runInStandIn(appFolder, ['--data', data, ...args]);
  return { ...app, data, address: await app.opened() };
}

test('the window is sandboxed, and gets a named function for each channel and nothing else', async () => {
  const { user, address, data } = await openGame(tempFolder(), ['--no-sandbox', '--disable-gpu-sandbox']);
  const seen = await user('seen');

  expect(address).toBe(PAGE);
  expect(seen.windows).toMatchObject([
    { webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false } },
  ]);
  expect(existsSync(seen.windows[0].icon)).toBe(true);
  expect(await user('exposed')).toEqual([['dreadward', Object.keys(channels)]]);
  expect(callsTo(seen, 'registerSchemesAsPrivileged')).toMatchObject([
    { args: [[{ scheme: 'dreadward', privileges: { standard: true, secure: true } }]], isReady: false },
  ]);
  expect(callsTo(seen, 'setPath')).toEqual([
    { args: ['userData', path.join(data, 'chromium')], isReady: false },
  ]);
});

test('the scheme serves the page under a strict policy, and no other file', async () => {
  const { user } = await openGame();

  const page = await user('fetch', PAGE);
  expect(page.headers['content-security-policy']).toContain("default-src 'none'");
  expect(page.headers['content-security-policy']).not.toContain('unsafe');
  const script = /src="\.\/(assets\/[^"]+\.js)"/.exec(page.text)?.[1];
  expect((await user('fetch', PAGE + script)).headers['content-type']).toContain('javascript');

  for (const url of [`${PAGE}..%2Fmain%2Fdesktop.js`, `${PAGE}art/base:pack.json`, 'dreadward://other/']) {
    expect((await user('fetch', url)).status, url).toBe(404);
  }
});

test('the page can reach nothing outside the game', async () => {
  const { user } = await openGame();

  expect(await user('isNavigationBlocked', 'file:///dropped.zip')).toBe(true);
  expect(await user('isNavigationBlocked', PAGE)).toBe(false);
  expect(await user('openWindow', PAGE)).toEqual({ action: 'deny' });
  expect(await user('openWindow', LICENCE)).toEqual({ action: 'deny' });
  expect(await user('request', 'https://example.invalid/')).toEqual({ cancel: true });
  expect(await user('permission', 'media')).toEqual([false, false]);
  expect(await user('permission', 'clipboard-sanitized-write')).toEqual([true, true]);
  const seen = await user('seen');
  expect(callsTo(seen, 'openExternal')).toMatchObject([{ args: [LICENCE] }]);
  expect(callsTo(seen, 'setSpellCheckerEnabled')).toMatchObject([{ args: [false] }]);
  expect(callsTo(seen, 'setSpellCheckerLanguages')).toMatchObject([{ args: [[]] }]);

  for (const frame of [null, { url: 'dreadward://gamer/', parent: null }, { url: PAGE, parent: {} }]) {
    expect(await user('invokeFrom', frame, 'getView', null)).toMatchObject({
      error: { code: 'FOREIGN_SENDER' },
    });
  }
});

test('a command makes the round trip, and its run and the window are there after quitting', async () => {
  const first = await openGame();
  const { revision } = (await first.user('call', 'getView', null)).value;
  const command = { type: 'startRun', dungeonId: 'base:ossuary' };
  const started = await first.user('call', 'sendCommand', { revision, command });
  expect(started).toMatchObject({ success: true, value: { screen: { kind: 'run' } } });

  await first.user('closeWindow');
  expect((await first.exited).status).toBe(0);
  expect(readdirSync(first.data)).not.toContain('game.lock');

  const second = await openGame(first.data);
  expect((await second.user('call', 'getView', null)).value.screen.map).toEqual(started.value.screen.map);
  expect((await second.user('seen')).windows).toMatchObject([{ x: 40, y: 50, width: 1400, height: 900 }]);
  await second.user('call', 'quit', null);
  expect((await second.exited).status).toBe(0);
});

test('the window stays open while play is unsaved, until the player quits anyway', async () => {
  const { user, data, exited } = await openGame();
  mkdirSync(path.join(data, 'saves', 'game.json.tmp'), { recursive: true });
  await user('call', 'sendCommand', {
    revision: 0,
    command: { type: 'startRun', dungeonId: 'base:ossuary' },
  });
  await user('closeWindow');
  expect((await user('call', 'getQuitQuestion', null)).value.cause).toContain('could not save');
  await user('call', 'quitAnyway', null);
  expect((await exited).status).toBe(1);
});

test('the settings screen and F11 agree on full screen, and the log can be found', async () => {
  const { user, data } = await openGame();
  await user('call', 'setPreferences', { fullScreen: true });
  expect(await user('isFullScreen')).toBe(true);

  await user('press', 'F11');
  expect(await user('isFullScreen')).toBe(false);
  expect((await user('call', 'getPreferences', null)).value.fullScreen).toBe(false);

  await user('crashPage');
  await user('startAgain');
  await user('call', 'openLogFolder', null);
  const seen = await user('seen');
  expect([callsTo(seen, 'reload').length, callsTo(seen, 'focus').length]).toEqual([1, 1]);
  expect(callsTo(seen, 'openPath')).toMatchObject([{ args: [path.join(data, 'logs')] }]);
  expect(readFileSync(path.join(data, 'logs', 'dreadward.log'), 'utf8')).toContain(
    "The page's process ended",
  );
});

test('a damaged settings file does not stop the game', async () => {
  const { data } = await openGame(tempFolder({ 'settings.json': '{"window": {"x"' }));
  expect(readFileSync(path.join(data, 'settings.damaged.json'), 'utf8')).toBe('{"window": {"x"');
});

test('a second copy on the same data folder opens no window', async () => {
  const { data } = await openGame();

  const twin = await runInStandIn(appFolder, ['--data', data], { STAND_IN_LOCKED: '1' }).exited;
  expect(twin).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already running'),
    seen: { windows: [] },
  });

  // Electron's own lock knows nothing of a game that is being played in a browser.
  const rival = await runInStandIn(appFolder, ['--data', data]).exited;
  expect(rival).toMatchObject({ status: 1, seen: { windows: [] } });
  expect(callsTo(rival.seen, 'showErrorBox')).toMatchObject([
    { args: [expect.any(String), expect.stringContaining(data)] },
  ]);
});
