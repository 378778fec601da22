import { expect, test } from './support/test';

test('a run is still there after a reload, and after a crash', async ({ game }) => {
  const page = await game.launch();
  await page.getByRole('button', { name: 'Play' }).click();
  await page.getByRole('button', { name: /^The Ossuary/ }).click();
  await expect(page.getByRole('meter', { name: 'Dread' })).toBeVisible();

  await page.reload();
  await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();

  await game.kill();
  const restarted = await game.restart();
  await expect(restarted.getByRole('button', { name: 'Continue' })).toBeVisible();
});

test('without Steam, the Mods screen says why the Workshop is off', async ({ game }) => {
  const page = await game.launch();
  await page.getByRole('button', { name: 'Mods' }).click();
  await expect(page.getByRole('region', { name: 'Steam Workshop' })).toContainText(/is off\. .*Steam/);
});
