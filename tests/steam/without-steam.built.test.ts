import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../support/services';
import { startWebHost } from '../support/web-host';

test('with the real library and no Steam, the game plays and says why the Workshop is off', async () => {
  // Nobody owns this app, so the outcome is the same on a machine where Steam is running.
  vi.stubEnv('DREADWARD_STEAM_APP_ID', '4294967290');
  const host = await startWebHost(['--browser', '--data', tempFolder()]);
  onTestFinished(() => host.stop());

  const hasAddon = process.arch === 'x64' || process.platform === 'darwin';
  const { offReason } = (await host.call('getWorkshop')).value;
  expect(offReason).toContain(hasAddon ? 'Steam is not running' : 'cannot be loaded');
  expect((await host.call('publishPack', { packId: 'base' })).error.code).toBe('WORKSHOP_OFF');

  const { revision } = (await host.call('getView')).value;
  const command = { type: 'startRun', dungeonId: 'base:ossuary' };
  expect((await host.call('sendCommand', { revision, command })).value.screen.kind).toBe('run');
});
