import { readFileSync } from 'node:fs';
import { choice, enterCamp } from './support/delve';
import { gamepad, lookUp, mouse, pressAfresh } from './support/hands';
import { expect, test } from './support/test';

test('a seed is typed into Practice whatever keys are bound, and starts nothing but itself', async ({
  game,
}) => {
  const keys = { confirm: 'ArrowRight', right: 'KeyL', menu: 'Escape', back: 'KeyX' };
  const page = await game.launch({ files: { 'settings.json': { preferences: { keys } } } });
  await enterCamp(mouse(page));
  const opener = (await choice(page, 'practice').getAttribute('aria-keyshortcuts'))!;
  for (let count = 0; count < 3; count++) await page.keyboard.down(opener);
  await page.keyboard.up(opener);
  const seed = page.getByRole('textbox', { name: 'Seed' });
  await page.keyboard.type('x1 l2');
  await page.keyboard.press('ArrowRight');
  await expect(seed).toHaveValue('x1 l2');
  await expect(page.getByRole('dialog')).toHaveCount(1);

  await page.getByRole('combobox', { name: 'Dungeon' }).focus();
  await pressAfresh(page, '1');
  await seed.press('Enter');
  await expect(page.getByRole('banner')).toContainText('Practice');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Paused' }).getByText(/on the seed x1 l2$/)).toBeVisible();
});

test('Esc can be bound back, and keys are named by the keyboard’s layout', async ({ game }) => {
  const page = await game.launch({ files: { 'settings.json': { preferences: { keys: { back: 'KeyX' } } } } });
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Back: X' }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Back: Esc' })).toBeVisible();

  await page.evaluate(() => {
    (navigator as any).keyboard.getLayoutMap = async () => new Map([['KeyQ', 'a']]);
    window.dispatchEvent(new Event('focus'));
  });
  await expect(page.getByRole('button', { name: 'Previous tab or panel: A' })).toBeVisible();
});

test('a pad’s buttons can be rebound by pad, and it is idle while the window has no focus', async ({
  game,
}) => {
  const page = await game.launch();
  const pad = await gamepad(page);
  const focusWindow = (has: boolean) => page.evaluate((value) => void (document.hasFocus = () => value), has);
  await expect(page.getByRole('button', { name: /^Begin/ })).toBeFocused();
  await focusWindow(false);
  await pad.tap('A');
  await focusWindow(true);
  await pad.press(page.getByRole('button', { name: 'Settings' }));

  await page.getByRole('button', { name: 'Back on the gamepad: B' }).focus();
  await lookUp(page);
  await pad.tap('A');
  await pad.tap('Y');
  await expect(page.getByRole('button', { name: 'Map on the gamepad: B' })).toBeVisible();
  await expect(page.getByRole('banner').getByRole('button')).toContainText('Y');
  await pad.tap('Y');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dreadward');
});

test('a pad without the standard mapping does nothing until it is bound, which lasts', async ({ game }) => {
  let page = await game.launch();
  let pad = await gamepad(page, '');
  await expect(page.getByRole('button', { name: /^Begin/ })).toBeFocused();
  await pad.tap('A');
  await expect(page.getByText(/does not know this gamepad/).first()).toBeVisible();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Choose on the gamepad: None' }).click();
  await pad.tap('X');
  await expect(page.getByRole('button', { name: 'Choose on the gamepad: Button 3' })).toBeVisible();
  await expect.poll(() => readFileSync(`${game.dataFolder}/settings.json`, 'utf8')).toContain('"b2"');

  page = await game.restart();
  pad = await gamepad(page, '');
  await expect(page.getByRole('button', { name: /^Begin/ })).toBeFocused();
  await pad.tap('X');
  await expect(page.getByRole('meter', { name: 'Dread' })).toBeVisible();
});
