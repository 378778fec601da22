import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { choice, setOut } from './support/delve';
import type { Game } from './support/game';
import { numberKeys } from './support/hands';
import { CROSSROADS, crossroads } from './support/proving-packs';
import { expect, test } from './support/test';

function storedEffects({ dataFolder }: Game) {
  const file = path.join(dataFolder, 'settings.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).preferences.effects : null;
}

async function strikeOnce(page: Page) {
  const keys = numberKeys(page);
  await setOut(keys, CROSSROADS);
  await keys.press(page.locator('[data-choice^="door/north"]'));
  await keys.press(choice(page, 'base:strike'));

  const backdrop = page.locator('.room > .backdrop');
  await expect(backdrop).toHaveAttribute('data-state', 'shown');
  await expect(backdrop).toHaveCSS('opacity', '1');
  const numeral = page.locator('.aftermath__numerals--foe span');
  await expect.poll(() => numeral.evaluate((span) => span.getAnimations()[0].playState)).toBe('finished');
}

/** The easing of each keyframe of every animation that never ends. */
function endlessEasings(page: Page) {
  return page.evaluate(() =>
    document
      .getAnimations()
      .map(({ effect }) => effect as KeyframeEffect)
      .filter((effect) => effect.getTiming().iterations === Infinity)
      .flatMap((effect) => effect.getKeyframes().map(({ easing }) => easing)),
  );
}

test('without a graphics card effects are fewer, until the player asks for all, which move smoothly', async ({
  game,
}) => {
  const files = crossroads({
    health: 50,
    dread: { start: 86, perRoom: 0, fights: { phantoms: { terrified: 0 } } },
  });
  const page = await game.launch({ files, reducedMotion: 'no-preference', graphics: 'SwiftShader' });
  await expect.poll(() => storedEffects(game)).toBe('fewer');
  await strikeOnce(page);
  expect(await endlessEasings(page)).toEqual([]);

  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Visual effects').selectOption('Full');
  await expect.poll(() => storedEffects(game)).toBe('full');
  await page.reload();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.locator('.cast .foe-figure .actor').first()).toHaveAttribute('data-source', 'emblem');
  const body = page.locator('.cast .foe-figure .actor__body').first();
  const pixels = () => body.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await expect.poll(pixels).not.toBe(await pixels());
  expect(new Set(await endlessEasings(page))).toEqual(new Set(['ease-in-out', 'linear']));
});

test('with a graphics card the first launch picks full effects', async ({ game }) => {
  await game.launch({ graphics: 'Radeon' });
  await expect.poll(() => storedEffects(game)).toBe('full');
});
