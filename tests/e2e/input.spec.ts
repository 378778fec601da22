import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { choice, delve, enterCamp, LEAVE_AT_THE_FIRST_STAIRS, setOut } from './support/delve';
import { arrowKeys, gamepad, numberKeys, settled } from './support/hands';
import { CROSSROADS, crossroads, STRONG_KIT } from './support/proving-packs';
import { expect, test } from './support/test';

/** Presses keys within one task, so that all but the first arrive while the host is still answering. */
async function burst(page: Page, codes: string[]) {
  await page.evaluate((all) => {
    for (const code of ['F8', ...all]) window.dispatchEvent(new KeyboardEvent('keydown', { code }));
  }, codes);
  await settled(page);
}

test('arrows and Enter alone play from camp to extraction', async ({ game }) => {
  const page = await game.launch({ files: STRONG_KIT });
  await setOut(arrowKeys(page), 'base:ossuary');
  await delve(arrowKeys(page), LEAVE_AT_THE_FIRST_STAIRS);
  await expect(page.getByRole('region', { name: 'Banked' })).toBeVisible();
});

test('a gamepad alone plays from camp to extraction, and types a seed', async ({ game }) => {
  const page = await game.launch({ files: STRONG_KIT });
  const pad = await gamepad(page);
  await setOut(pad, 'base:ossuary');
  await expect(page.getByRole('button', { name: 'Menu' })).toContainText('Start');
  await pad.tap('Y');
  await expect(page.locator('[aria-current="location"]')).toBeFocused();
  await pad.tap('B');
  await delve(pad, LEAVE_AT_THE_FIRST_STAIRS);
  await expect(page.getByRole('region', { name: 'Banked' })).toBeVisible();

  await pad.press(choice(page, 'returnToCamp'));
  await pad.press(choice(page, 'practice'));
  await pad.press(page.getByRole('textbox', { name: 'Seed' }));
  for (const name of ['w', 'e', '3']) await pad.press(page.getByRole('button', { name, exact: true }));
  await pad.tap('X');
  await pad.tap('Start');
  await pad.press(page.getByRole('button', { name: /^Play your seed/ }));
  await expect(page.getByRole('banner')).toContainText('Practice');
  await pad.tap('Start');
  await expect(page.getByRole('dialog', { name: 'Paused' }).getByText(/on the seed we$/)).toBeVisible();
});

test('quick presses all land, but none on a choice that has taken their key since', async ({ game }) => {
  const page = await game.launch({ files: crossroads({ health: 50 }) });
  await setOut(numberKeys(page), CROSSROADS);
  await page.locator('[data-door^="door/north"]').dblclick();
  const health = page.getByRole('meter', { name: 'Health of Straw Man' });
  await expect(health).toHaveAttribute('aria-valuetext', '50 / 50');

  await burst(page, Array(3).fill('Digit1'));
  await expect(health).toHaveAttribute('aria-valuetext', '20 / 50');

  await burst(page, Array(6).fill('Digit1'));
  await expect(health).toBeHidden();
  await expect(page.getByRole('heading', { name: 'The Den' })).toBeVisible();
});

for (const moment of ['before', 'with']) {
  test(`the map key, pressed ${moment} the answer to a step, finds the new room`, async ({ game }) => {
    const page = await game.launch({ files: crossroads() });
    await setOut(numberKeys(page), CROSSROADS);
    await settled(page);
    const door = await page.locator('[data-choice^="door/west"]').getAttribute('aria-keyshortcuts');
    await page.evaluate(
      async ([digit, when]) => {
        const press = (code: string) => window.dispatchEvent(new KeyboardEvent('keydown', { code }));
        press('F8');
        press(`Digit${digit}`);
        if (when === 'with') {
          await new Promise((answered) =>
            new MutationObserver(answered).observe(document.body, { attributeFilter: ['data-busy'] }),
          );
        }
        press('KeyM');
      },
      [door, moment],
    );
    await settled(page);
    await expect(page.getByRole('heading', { name: 'West Store' })).toBeVisible();
    await expect(page.locator('[aria-current="location"]')).toBeFocused();
  });
}

test('settings take effect at once, and last through a restart', async ({ game }) => {
  let page = await game.launch({ reducedMotion: 'no-preference', graphics: 'Radeon' });
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
  const keys = arrowKeys(page);
  await keys.press(page.getByRole('button', { name: 'Settings' }));
  await keys.press(page.getByRole('switch', { name: 'Mute' }));
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('button', { name: 'Choice 1: 1' }).click();
  await page.keyboard.press('z');
  await page.getByLabel('Typeface').selectOption('Plain');
  await page.getByLabel('Motion').selectOption('Reduced');
  await page.getByLabel('Text size').selectOption('200%');
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  const settingsFile = path.join(game.dataFolder, 'settings.json');
  await expect.poll(() => JSON.parse(readFileSync(settingsFile, 'utf8')).preferences.textScale).toBe(200);

  page = await game.restart();
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await expect(page.getByRole('heading')).toHaveCSS('font-family', /Atkinson/);
  await expect(page.getByRole('button', { name: /^Begin/ })).toHaveAttribute('aria-keyshortcuts', 'Z');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await enterCamp(numberKeys(page));
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('65');
});
