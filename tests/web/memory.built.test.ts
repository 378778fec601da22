import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../support/services';
import { startWebHost } from '../support/web-host';

test('90 MB of small values is refused on any channel, and the game goes on', async () => {
  const host = await startWebHost(['--browser', '--data', tempFolder()], {
    nodeFlags: ['--max-old-space-size=512'],
  });
  onTestFinished(() => host.stop());
  const body = `[${'{},'.repeat(30_000_000)}{}]`;

  for (const channel of ['getView', 'installPack', 'noSuchChannel']) {
    const response = await fetch(`${host.url}api/${channel}`, { method: 'POST', body });
    expect([response.status, (await response.json()).error.code]).toEqual([413, 'INVALID_REQUEST']);
  }
  expect(await host.call('getView')).toMatchObject({ success: true });
});
