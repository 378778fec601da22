import { setOut } from './support/delve';
import { numberKeys, pressAfresh } from './support/hands';
import { CROSSROADS, crossroads } from './support/proving-packs';
import { expect, expectAccessible, test } from './support/test';

/** The header of a 64 x 64 PNG with no picture after it: the loader takes it, and no browser can draw it. */
const CUT_SHORT_PNG = Buffer.from(
  '89504e470d0a1a0a0000000d4948445200000040000000400806000000aa6971de',
  'hex',
);

test('a screen that cannot be drawn offers the way back to the saved game', async ({ game }) => {
  const page = await game.launch({ files: crossroads() });
  await setOut(numberKeys(page), CROSSROADS);
  await page.evaluate(() => {
    Array.prototype.toSorted = () => {
      throw new Error('A fault made by the test');
    };
  });
  await page.locator('[data-choice^="door/west"]').click();
  await expect(page.getByRole('alert')).toContainText('A fault made by the test');
  await expectAccessible(page);
  expect(game.faults.splice(0)).toEqual([expect.stringContaining('A fault made by the test')]);

  await pressAfresh(page, 'Enter');
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.getByRole('heading', { name: 'West Store' })).toBeVisible();
});

test('an image that cannot be drawn gives way to an emblem', async ({ game }) => {
  const files = { ...crossroads({ art: 'art/straw.png' }), 'mods/proving/art/straw.png': CUT_SHORT_PNG };
  const page = await game.launch({ files });
  await setOut(numberKeys(page), CROSSROADS);
  const requested = page.waitForRequest(/straw\.png/);
  await page.locator('[data-choice^="door/north"]').click();
  await requested;
  await expect(page.locator('.foe-figure .actor')).toHaveAttribute('data-source', 'emblem');
});
