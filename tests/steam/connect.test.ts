import { beforeEach, expect, test, vi } from 'vitest';
import { t } from '../../src-shared/words';
import { connectSteam } from '../../src-main/steam/connect';
import { tempFolder, testServices } from '../support/services';
import { fakeSteam } from './fake-client';

beforeEach(() => {
  vi.stubEnv('DREADWARD_STEAM_APP_ID', undefined);
  vi.stubEnv('SteamAppId', undefined);
});

async function connect(config: unknown, load = async () => ({ init })) {
  const configs = tempFolder(config === undefined ? {} : { 'steam.json': config });
  const { workshop } = await connectSteam(configs, testServices().log, load);
  return workshop.success ? workshop : { ...workshop, error: t(workshop.error) };
}
const init = vi.fn((_: number) => fakeSteam().client);

test('the App ID comes from the environment, else from configs/steam.json', async () => {
  expect(await connect('\ufeff{ "appId": 480, /* Spacewar */ }')).toMatchObject({ success: true });
  expect(init).toHaveBeenLastCalledWith(480);
  vi.stubEnv('DREADWARD_STEAM_APP_ID', '1234');
  await connect({ appId: 480 });
  expect(init).toHaveBeenLastCalledWith(1234);
  vi.stubEnv('DREADWARD_STEAM_APP_ID', 'mine');
  expect(await connect({ appId: 480 })).toMatchObject({ error: expect.stringContaining('not "mine"') });
  vi.stubEnv('DREADWARD_STEAM_APP_ID', 'off');
  expect(await connect({ appId: 480 })).toMatchObject({ error: expect.stringContaining('switched off') });
});

test.each([
  ['2000', null, 2000],
  ['2000', 480, 2000],
  ['0', 480, 480],
  ['3123456789', 480, 480],
])('launched by Steam as %s, and configured as %s, the game is app %s', async (launched, appId, expected) => {
  vi.stubEnv('SteamAppId', launched);
  init.mockClear();
  await connect({ appId });
  expect(init).toHaveBeenCalledExactlyOnceWith(expected);
});

test.each([
  [undefined, 'no Steam App ID'],
  [{ appId: null }, 'no Steam App ID'],
  [{ appId: '480' }, 'must read like'],
  ['{ "appId": 480', 'must read like'],
])('with the configuration %j the library is not even loaded', async (config, reason) => {
  const load = vi.fn();
  expect(await connect(config, load)).toMatchObject({ error: expect.stringContaining(reason) });
  expect(load).not.toHaveBeenCalled();
});

test('an addon that fails to load is a reason, not an error', async () => {
  const workshop = await connect({ appId: 480 }, () => Promise.reject(new Error('Unsupported OS')));
  expect(workshop).toMatchObject({ error: expect.stringContaining('cannot be loaded') });
});
