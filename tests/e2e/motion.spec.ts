import type { Page } from '@playwright/test';
import { choice, setOut } from './support/delve';
import { numberKeys } from './support/hands';
import { CROSSROADS, crossroads } from './support/proving-packs';
import { expect, test } from './support/test';

async function drawWith(page: Page, renderer: string) {
  await page.addInitScript((name) => {
    const getContext: any = OffscreenCanvas.prototype.getContext;
    OffscreenCanvas.prototype.getContext = function (kind: string, options: unknown) {
      if (kind === 'webgl') return { getExtension: () => null, getParameter: () => name };
      return getContext.call(this, kind, options);
    } as any;
  }, renderer);
  await page.reload();
}

for (const [renderer, playState] of [
  ['Radeon', 'running'],
  ['SwiftShader', 'paused'],
]) {
  test(`drawn by ${renderer}, a room is painted, its monster breathes and a blow fades`, async ({ game }) => {
    const page = await game.launch({ files: crossroads({ health: 50 }), reducedMotion: 'no-preference' });
    await drawWith(page, renderer);
    const keys = numberKeys(page);
    await setOut(keys, CROSSROADS);
    await keys.press(page.locator('[data-choice^="door/north"]'));
    await keys.press(choice(page, 'strike'));

    const backdrop = page.locator('.room > .backdrop');
    await expect(backdrop).toHaveAttribute('data-state', 'shown');
    await expect(backdrop).toHaveCSS('opacity', '1');
    const numeral = page.locator('.aftermath__numerals--foe span');
    await expect.poll(() => numeral.evaluate((span) => span.getAnimations()[0].playState)).toBe('finished');

    const body = page.locator('.foe-figure__body');
    await expect(body).toHaveCSS('animation-play-state', playState);
    const posture = await body.evaluate((element) => getComputedStyle(element).transform);
    await expect(body).not.toHaveCSS('transform', posture);
  });
}
