import AxeBuilder from '@axe-core/playwright';
import type { Browser, Page } from '@playwright/test';
import { test as base, expect } from '@playwright/test';
import { launchBrowser } from './browser';
import { Game } from './game';

export { expect };

export const test = base.extend<{ game: Game }, { sharedBrowser: () => Promise<Browser> }>({
  // Started on first use, since a run in Electron needs none.
  sharedBrowser: [
    async ({ browserName: _ }, provide) => {
      let browser: Promise<Browser> | undefined;
      await provide(() => (browser ??= launchBrowser()));
      await (await browser)?.close();
    },
    { scope: 'worker' },
  ],

  game: async ({ sharedBrowser }, provide, testInfo) => {
    const game = new Game(sharedBrowser);
    await provide(game);
    if (testInfo.status !== testInfo.expectedStatus) {
      await game.page?.screenshot({ path: testInfo.outputPath('failure.png') }).catch(() => {});
    }
    await game.dispose();
    expect(game.faults).toEqual([]);
  },
});

export async function expectAccessible(page: Page) {
  // Legacy mode opens no second page, which Electron would refuse.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target.join(' ')}`));
  expect(found).toEqual([]);
}
