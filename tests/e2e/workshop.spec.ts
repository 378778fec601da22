import path from 'node:path';
import { copyBuiltGame, removeFolder, writeFiles } from '../support/folders';
import { startWebHost } from '../support/web-host';
import { expect, expectAccessible, test } from './support/test';

/** An upload stays half done until the host's standard input gets a line. */
const STEAM = `exports.init = () => ({
  achievement: {},
  localplayer: { setRichPresence() {}, getSteamId: () => ({ steamId64: 7n }) },
  utils: { isSteamRunningOnSteamDeck: () => false },
  workshop: {
    getSubscribedItems: () => [],
    createItem: async () => ({ itemId: 42n }),
    updateItemWithCallback(itemId, details, appId, succeed, fail, progress) {
      if (details.visibility !== 1 || String(details.tags) !== 'Wet,Cold') return fail('Wrong details');
      progress({ status: 3, progress: 1n, total: 2n });
      process.stdin.once('data', () => succeed({ itemId, needsToAcceptAgreement: true }));
    },
  },
});`;

// Always on the web host, in a copy of the built game that has this Steam in place of the real one.
test('an author publishes a pack from the Mods screen', async ({ sharedBrowser }) => {
  const game = copyBuiltGame();
  writeFiles(game, {
    'node_modules/steamworks.js/index.js': STEAM,
    'mine/eels/pack.json': { format: 1, id: 'eels', name: 'Eels', version: '1.0.0' },
  });
  const args = ['--browser', '--data', 'data', '--mods', 'mine'];
  const host = await startWebHost(args, {
    cli: path.join(game, 'out', 'main', 'cli.js'),
    cwd: game,
    env: { DREADWARD_STEAM_APP_ID: '480' },
  });
  const context = await (await sharedBrowser()).newContext({ reducedMotion: 'reduce' });
  try {
    const page = await context.newPage();
    await page.goto(host.url);
    await page.getByRole('button', { name: 'Mods' }).click();
    await page.getByRole('button', { name: 'Publish Eels' }).click();
    await page.getByLabel('Visible to').selectOption('Friends');
    await page.getByLabel('Tags').fill('Wet, Cold');
    await page.getByRole('button', { name: 'Check and upload' }).click();

    const panel = page.getByRole('region', { name: 'Steam Workshop' });
    await expect(panel.getByRole('meter', { name: 'Upload' })).toHaveAttribute('aria-valuenow', '50');
    host.child.stdin.write('\n');
    await expect(panel.getByRole('status')).toContainText('hidden until you accept the Workshop agreement');
    await expect(panel.getByRole('button', { name: 'Update Eels' })).toBeVisible();
    await expectAccessible(page);
  } finally {
    await context.close();
    await host.stop();
    removeFolder(game);
  }
});
