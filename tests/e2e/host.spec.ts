import { expect, test } from './support/test';

test('the game opens, and still answers after a reload and a restart', async ({ game }) => {
  const page = await game.launch();
  await expect(page.getByRole('button').first()).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button').first()).toBeVisible();

  await game.kill();
  const restarted = await game.restart();
  await expect(restarted.getByRole('button').first()).toBeVisible();
});
