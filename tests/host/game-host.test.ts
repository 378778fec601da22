import { expect, onTestFinished, test, vi } from 'vitest';
import { openGameHost } from '../../src-main/host/game-host';
import { channels } from '../../src-shared/channels';
import { testServices } from '../support/services';

async function openHost(services = testServices()) {
  const host = await openGameHost(services);
  onTestFinished(host.close);
  const call = (channel: string, request: unknown = null): Promise<any> => host.handle(channel, request);
  return { call, services };
}

test.each(['nonsense', 'constructor', '__proto__'])('%s is no channel', async (channel) => {
  const { call } = await openHost();
  expect(await call(channel)).toMatchObject({ success: false, error: { code: 'UNKNOWN_CHANNEL' } });
});

test('every channel refuses a malformed request, and nothing changes', async () => {
  const { call } = await openHost();
  const before = await call('getView');
  for (const channel of Object.keys(channels)) {
    expect(await call(channel, [{ stray: true }]), channel).toMatchObject({
      error: { code: 'INVALID_REQUEST' },
    });
  }
  const { error } = await call('sendCommand', { revision: 'one', command: { type: 'fly' } });
  expect(error.message).toMatch(/at revision/);
  expect(await call('getView')).toEqual(before);
});

test('a handler that throws is logged and answered, and the host goes on', async () => {
  const { call, services } = await openHost();
  vi.mocked(services.shell.openFolder).mockRejectedValue(new Error('No file manager.'));
  expect(await call('openLogFolder')).toEqual({
    success: false,
    error: { code: 'INTERNAL_ERROR', message: 'No file manager.' },
  });
  expect(services.log.error).toHaveBeenCalledOnce();
  expect((await call('getAppInfo')).value).toMatchObject({ host: 'web', logFolder: services.folders.logs });
});

test('preferences outlast the host', async () => {
  const { call, services } = await openHost();
  await call('setPreferences', { textScale: 150, keys: { map: 'KeyN' } });
  const { settings } = testServices({ data: services.folders.data });
  expect(settings.get('preferences')).toMatchObject({ textScale: 150, keys: { map: 'KeyN' }, muted: false });
});

test('a poll waits for a change, and misses none that came before it', async () => {
  const { call, services } = await openHost();
  services.changes.announce('workshop');
  const seen = (await call('awaitChanges', {})).value;

  const answered = vi.fn();
  const poll = call('awaitChanges', seen).then(answered);
  await call('getView');
  expect(answered).not.toHaveBeenCalled();
  services.changes.announce('workshop');
  await poll;
  expect(answered).toHaveBeenCalledWith({ success: true, value: { ...seen, workshop: 2 } });
});
