import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Browser, Page } from '@playwright/test';
import { test as base, expect } from '@playwright/test';
import type Axe from 'axe-core';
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

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
declare const axe: typeof Axe;

/** axe is put into a page once, and only what it finds wrong is described, since either costs more than the rules do. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const found = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target.join(' ')}`));
  });
  expect(found).toEqual([]);
}
