import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { savedGameFiles } from '../support/saves';
import { choice } from './support/delve';
import { gamepad, lookUp, pressAfresh, settled } from './support/hands';
import { expect, expectAccessible, test } from './support/test';

/** The shipped land, with every keep locked, and a kit with which no roll of the dice can lose a fight. */
const FILES = {
  ...savedGameFiles({ seed: 'marches', gold: 10 }),
  'mods/errant/pack.json': { format: 1, id: 'errant', name: 'Errant', version: '1.0.0' },
  'mods/errant/items/kit.json': [
    { id: 'lance', name: 'Lance', type: 'weapon', damage: 99 },
    { id: 'plate', name: 'Plate', type: 'armor', modifiers: { armor: 99 } },
  ],
  'mods/errant/wilds/patch.json': {
    patch: 'base:wilds',
    startingKit: ['lance', 'plate'],
    lockChance: 1,
    maxLockChance: 1,
  },
};

const hero = (page: Page) => page.locator('.wilds__hero');

async function resume(page: Page) {
  await page.getByRole('button', { name: /^(Play|Continue)/ }).click();
  return page;
}

async function setOut(page: Page) {
  await choice(await resume(page), 'base:wilds').click();
  await expect(page.getByRole('application')).toBeFocused();
  return page;
}

/** Makes each choice for as long as it is offered, since a walk halts at whatever it meets. */
async function pursue(page: Page, ...ids: string[]) {
  for (const id of ids) {
    const next = choice(page, 'base:strike').or(choice(page, id));
    while ((await next.count()) > 0) {
      await pressAfresh(page, (await next.getAttribute('aria-keyshortcuts'))!);
      await settled(page);
    }
  }
}

async function whereIs(page: Page) {
  await settled(page);
  return (await hero(page).getAttribute('data-at'))!.split(',').map(Number);
}

test('a keep is found, unlocked and looted, and stays looted', async ({ game }) => {
  let page = await setOut(await game.launch({ files: FILES }));
  await expect(page.getByText(/Rumour tells of a stronghold/)).toBeVisible();
  await pursue(page, 'rumour', 'spur', 'go/key');
  await expect(page.getByRole('button', { name: /^Keep Key/ })).toBeVisible();

  await pursue(page, 'go/door');
  await expectAccessible(page);
  await pursue(page, 'unlock/key');

  // On many keyboards `#` is on the key of the third choice, which it must not make.
  await choice(page, 'go/keep-cache').click();
  await expect(choice(page, 'base:strike')).toBeVisible();
  await page.keyboard.press('#');
  await expect(page.getByRole('dialog', { name: 'Map figures' })).toContainText(/Strongholds1Buildings[4-7]/);
  await page.keyboard.press('Escape');

  await pursue(page, 'go/keep-cache');
  const cache = () => page.locator('[data-marker="keep-cache"]');
  await expect(cache()).toHaveAttribute('data-tone', 'treasure');
  await pursue(page, 'chest/open');

  page = await resume(await game.restart());
  await cache().hover();
  await expect(page.getByRole('tooltip', { includeHidden: true })).toHaveText('An empty cache');
  await expect(choice(page, 'chest/open')).toHaveCount(0);

  await pursue(page, 'waystone');
  await choice(page, 'extract').click();
  await choice(page, 'extract/gold').click();
  await expect(page.getByRole('heading', { name: 'You get out' })).toBeVisible();
  await expect(page.getByRole('button', { name: /a stronghold/ })).not.toHaveCount(0);

  await choice(page, 'returnToCamp').click();
  await choice(page, 'base:wilds').click();
  await choice(page, 'outing/0,0').click();
  await choice(page, 'leap').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /a looted stronghold/i })
    .click();
  await expect(cache()).toHaveAttribute('data-tone', 'muted');
});

test('the hero walks by keys, by gamepad and by a click, and the chunk map leads on', async ({ game }) => {
  const page = await setOut(await game.launch({ files: FILES }));
  const [x, y] = await whereIs(page);

  await lookUp(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('KeyA');
  expect(await whereIs(page)).toEqual([x - 1, y + 1]);

  const pad = await gamepad(page);
  await pad.tap('left');
  expect(await whereIs(page)).toEqual([x - 2, y + 1]);
  await lookUp(page);
  await pad.tap('A');
  await expect(choice(page, 'rumour')).toBeFocused();

  const figures = page.getByRole('dialog', { name: 'Map figures' });
  await pad.tap('Y');
  await pad.press(page.getByRole('button', { name: 'Map figures' }));
  await expect(figures).toContainText('Chunk0,0');
  await pad.tap('B');
  await expect(figures).toBeHidden();

  const tile = (await hero(page).boundingBox())!;
  await page.mouse.click(tile.x + tile.width * 3.5, tile.y + tile.height * 0.5);
  expect(await whereIs(page)).toEqual([x + 1, y + 1]);

  await page.getByRole('button', { name: /^1 league north:/ }).click();
  await expect(page.getByRole('banner')).toContainText('danger 3');
});

test('a double click on a marker or on the land is one command', async ({ game }) => {
  const page = await setOut(await game.launch({ files: FILES }));
  const revision = () => JSON.parse(readFileSync(`${game.dataFolder}/saves/game.json`, 'utf8')).data.revision;
  const before = revision();
  const tile = (await hero(page).boundingBox())!;
  await page.mouse.dblclick(tile.x + tile.width * 3.5, tile.y + tile.height / 2, { delay: 60 });
  await settled(page);
  expect(revision()).toBe(before + 1);
  await page.locator('[data-marker]').first().dblclick({ delay: 60 });
  await settled(page);
  expect(revision()).toBe(before + 2);
});

/** The colour of the night near the stage's upper left corner. */
async function cornerGloom(page: Page) {
  const [x, y] = await whereIs(page);
  return page
    .locator('.wilds__land > canvas')
    .last()
    .evaluate(
      (canvas: HTMLCanvasElement, at) => {
        const tileSize = canvas.offsetWidth / canvas.width;
        const [column, row] = [at[0] - canvas.offsetLeft / tileSize, at[1] - canvas.offsetTop / tileSize];
        return [...canvas.getContext('2d')!.getImageData(column, row, 1, 1).data];
      },
      [x - 20, y - 10],
    );
}

async function walkEast(page: Page, tiles: number) {
  const [x, y] = await whereIs(page);
  await expect
    .poll(() => page.locator('.wilds__land').evaluate((land) => land.getAnimations().length))
    .toBe(0);
  const tile = (await hero(page).boundingBox())!;
  await page.mouse.click(tile.x + tile.width * (tiles + 0.5), tile.y + tile.height * 0.5);
  expect(await whereIs(page)).toEqual([x + tiles, y]);
}

for (const reducedMotion of ['reduce', 'no-preference'] as const) {
  test(`the dark closes behind a walk, where the motion preferred is ${reducedMotion}`, async ({ game }) => {
    await walkEast(await setOut(await game.launch({ files: FILES, reducedMotion })), 6);
    const page = await resume(await game.restart());
    const atRest = await cornerGloom(page);
    await walkEast(page, -4);
    await walkEast(page, 4);
    await expect.poll(() => cornerGloom(page)).toEqual(atRest);
  });
}
