import type { Page } from '@playwright/test';
import { installed } from '../support/relics-pack';
import { savedGameFiles } from '../support/saves';
import { choice, enterCamp, setOut } from './support/delve';
import { numberKeys, pressAfresh, settled, tapAlong } from './support/hands';
import { CROSSROADS, crossroads } from './support/proving-packs';
import { expect, expectAccessible, test } from './support/test';

const times = (count: number, code: string) => Array<string>(count).fill(code);

async function enterTheDen(page: Page) {
  await setOut(numberKeys(page), CROSSROADS);
  await numberKeys(page).press(page.locator('[data-choice^="door/north"]'));
  await expect(choice(page, 'base:strike')).toBeFocused();
}

for (const [code, gap] of [
  ['Digit1', 100],
  ['Enter', 250],
  ['Space', 170],
] as const) {
  test(`${code}, tapped every ${gap} ms, wins a fight and goes no further`, async ({ game }) => {
    const page = await game.launch({ files: crossroads({ health: 30 }) });
    await enterTheDen(page);
    await tapAlong(page, times(8, code), gap);
    await expect(choice(page, 'base:strike')).toBeHidden();
    await expect(page.getByRole('heading', { name: 'The Den' })).toBeVisible();

    await tapAlong(page, [code], gap);
    await expect(page.getByRole('heading', { name: 'The Den' })).toBeHidden();
  });
}

test('taps after a death leave the end screen up, and the history opens its reckoning again', async ({
  game,
}) => {
  const page = await game.launch({ files: crossroads({ health: 900, damage: 900 }) });
  await enterTheDen(page);
  await tapAlong(page, times(8, 'Digit1'), 200);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You die');

  await numberKeys(page).press(choice(page, 'returnToCamp'));
  await page.getByRole('tab', { name: 'History' }).click();
  await page.getByRole('button', { name: 'The reckoning' }).click();
  await expect(page.getByRole('dialog').getByRole('group', { name: 'What was there' })).toBeVisible();
  await expectAccessible(page);
});

test('at the merchant a second 1 does not sell all valuables', async ({ game }) => {
  const stash = [{ id: 'relics:idol', name: 'Jade Idol', count: 4 }];
  const page = await game.launch({ files: { ...installed(), ...savedGameFiles({ stash }) } });
  await enterCamp(numberKeys(page));
  await page.getByRole('tab', { name: 'Merchant' }).click();
  await page
    .getByRole('region', { name: 'Yours to sell' })
    .getByRole('button', { name: 'Jade Idol' })
    .click();
  await tapAlong(page, times(3, 'Digit1'), 200);
  await expect(page.getByRole('button', { name: /^Sell all/ })).toContainText('3 items');
});

test('a double click on a bag tile opens its card and no more, and P closes the menu that it opens', async ({
  game,
}) => {
  const page = await game.launch({ files: crossroads() });
  await setOut(numberKeys(page), CROSSROADS);
  await page.locator('[data-choice^="take/"]').click();
  await settled(page);
  await page.getByRole('button', { name: 'Proving Axe', exact: true }).dblclick({ delay: 60 });
  await expect(page.getByRole('dialog', { name: 'Proving Axe' })).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('p');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await page.keyboard.press('p');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('with Choose rebound, a held Enter strikes once', async ({ game }) => {
  const settings = { preferences: { keys: { confirm: 'KeyZ' } } };
  const page = await game.launch({ files: { ...crossroads({ health: 90 }), 'settings.json': settings } });
  await enterTheDen(page);
  await pressAfresh(page, 'F8');
  for (let count = 0; count < 4; count++) {
    await page.keyboard.down('Enter');
    await settled(page);
  }
  await expect(page.getByRole('meter', { name: /Straw Man/ })).toHaveAttribute('aria-valuetext', '80 / 90');
});
