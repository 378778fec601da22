import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { copyBuiltGame, removeFolder, ROOT, writeFiles } from '../support/folders';
import { tempFolder } from '../support/services';
import { callsTo, installStandIn, runInStandIn } from './stand-in';

const STEAM = `
exports.restartAppIfNecessary = () => !process.env.SteamAppId;
exports.electronEnableSteamOverlay = () => require('electron').app.commandLine.appendSwitch('in-process-gpu');
exports.init = () => ({
  localplayer: { setRichPresence() {}, getSteamId: () => ({ steamId64: 7n, accountId: 7 }) },
  utils: { isSteamRunningOnSteamDeck: () => Boolean(process.env.FAKE_DECK) },
  workshop: { getSubscribedItems: () => [] },
});`;
const WITH_STEAM = { DREADWARD_STEAM_APP_ID: '480' };
const appFolder = copyBuiltGame();

beforeAll(() => {
  installStandIn(appFolder);
  writeFiles(appFolder, { 'node_modules/steamworks.js/index.js': STEAM });
});
afterAll(() => removeFolder(appFolder));

async function openGame({ data = tempFolder(), args = [] as string[], variables = {} } = {}) {
  const app = runInStandIn(appFolder, [...args, '--data', data], variables);
  await app.opened();
  const wantsFullScreen = async () => (await app.user('call', 'getPreferences', null)).value.fullScreen;
  return { ...app, data, wantsFullScreen, seen: await app.user('seen') };
}

describe('launch options', () => {
  test('those that the game does not know are logged, and the window opens', async () => {
    const args = ['-w', '1280', '-h', '800', '-Vulkan', '+connect_lobby', '7', '--fast=yes'];
    const { data } = await openGame({ args });
    expect(readFileSync(path.join(data, 'logs', 'dreadward.log'), 'utf8')).toContain(args.join(' '));
  });

  test('a bare word is one too, where Steam starts the game', async () => {
    const { seen } = await openGame({ args: ['windowed'], variables: { SteamAppId: '480' } });
    expect(seen.windows).toHaveLength(1);
  });

  test('a wrong use of one that it knows is shown in a box', async () => {
    const { status, seen } = await runInStandIn(appFolder, ['--mods', path.join(appFolder, 'gone')]).exited;
    expect(status).toBe(2);
    expect(callsTo(seen, 'showErrorBox')[0].args[1]).toContain('no such folder');
  });

  test.each([
    [['--jsno', 'check'], 2],
    [['chek'], 2],
    [['-h'], 0],
  ])('%j opens no window', async (args, status) => {
    expect(await runInStandIn(appFolder, args).exited).toMatchObject({ status, seen: { windows: [] } });
  });
});

describe('Steam', () => {
  test.each([
    ['with Steam', { variables: WITH_STEAM }, ['in-process-gpu']],
    ['where it is switched off', { variables: WITH_STEAM, args: ['--disable-steam-overlay'] }, []],
    [
      'where it is preloaded',
      { variables: { LD_PRELOAD: 'gameoverlayrenderer.so' } },
      ['disable-gpu-sandbox'],
    ],
  ])('the switches for the overlay %s are set before Electron is ready', async (_, launch, switches) => {
    const { seen } = await openGame(launch);
    expect(callsTo(seen, 'appendSwitch')).toEqual(
      ['no-proxy-server', ...switches].map((name) => ({ args: [name], isReady: false })),
    );
  });

  function startInstalled(place: string, variables = {}) {
    const home = tempFolder();
    const resources = path.join(home, place);
    for (const name of ['content', 'configs']) {
      cpSync(path.join(ROOT, name), path.join(resources, name), { recursive: true });
    }
    const homes = { HOME: home, XDG_CONFIG_HOME: home, APPDATA: home };
    return runInStandIn(appFolder, [], {
      STAND_IN_RESOURCES: resources,
      ...homes,
      ...WITH_STEAM,
      ...variables,
    });
  }

  test("Steam's own copy, started past it, makes way for the one that Steam starts", async () => {
    const { status, seen } = await startInstalled('steamapps/common/Dreadward').exited;
    expect([status, seen.windows, callsTo(seen, 'requestSingleInstanceLock')]).toEqual([0, [], []]);

    const bySteam = startInstalled('steamapps/common/Dreadward', { SteamAppId: '480' });
    expect(await bySteam.opened()).toBe('dreadward://game/');
  });

  test('a copy from elsewhere is not handed to Steam', async () => {
    expect(await startInstalled('games/Dreadward').opened()).toBe('dreadward://game/');
  });
});

describe('the window', () => {
  test.each([{ ...WITH_STEAM, FAKE_DECK: '1' }, { SteamDeck: '1' }])(
    'fills a Deck: %j',
    async (variables) => {
      const { seen, wantsFullScreen } = await openGame({ variables });
      expect([seen.windows[0].fullscreen, await wantsFullScreen()]).toEqual([true, true]);
    },
  );

  test('goes full screen on Alt+Enter, which the page never sees, and stays so until the player leaves', async () => {
    const first = await openGame();
    await first.user('callOffClosing');
    expect(await first.user('press', 'Enter')).toBe(false);
    expect(await first.user('press', 'Enter', { alt: true })).toBe(true);
    expect(await first.user('press', 'Enter', { alt: true, isAutoRepeat: true })).toBe(true);
    expect(await first.wantsFullScreen()).toBe(true);
    await first.user('closeWindow');
    await first.exited;

    const second = await openGame({ data: first.data });
    expect(second.seen.windows[0].fullscreen).toBe(true);
    await second.user('minimize');
    expect(await second.wantsFullScreen()).toBe(true);
  });

  test('is not switched by another setting, or maximised while it is full screen', async () => {
    const window = { x: 0, y: 0, width: 1000, height: 700, maximized: true };
    const data = tempFolder({ 'settings.json': { window, preferences: { fullScreen: true } } });
    const { user } = await openGame({ data });
    await user('call', 'setPreferences', { fullScreen: true, muted: true });
    const seen = await user('seen');
    expect([callsTo(seen, 'setFullScreen'), callsTo(seen, 'maximize')]).toEqual([[], []]);

    await user('press', 'F11');
    expect(callsTo(await user('seen'), 'maximize')).toHaveLength(1);
  });

  test('keeps its own title, and on macOS has Close and Full Screen in its menu', async () => {
    const { user, seen } = await openGame({ variables: { STAND_IN_PLATFORM: 'darwin' } });
    expect(await user('isRetitlingBlocked')).toBe(true);
    const [menu] = callsTo(seen, 'setApplicationMenu')[0].args;
    const roles = menu.flatMap((entry: any) => entry.submenu ?? entry).map(({ role }: any) => role);
    expect(roles).toEqual(expect.arrayContaining(['close', 'togglefullscreen']));
  });
});
