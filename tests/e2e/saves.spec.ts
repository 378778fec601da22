import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { savedGameFiles } from '../support/saves';
import { choice } from './support/delve';
import { expect, expectAccessible, test } from './support/test';

test('lets the player choose between two saves, and asks before quitting unsaved', async ({ game }) => {
  const other = savedGameFiles({ seed: 'other', gold: 900 })['saves/game.json'];
  const files = { ...savedGameFiles({ gold: 40 }), 'saves/game.previous.json': other };
  const page = await game.launch({ files });
  await page.getByRole('button', { name: /See to your saves/ }).click();
  await expect(page.getByRole('button', { name: /40 gold/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /900 gold/ }).click();
  await expect(page.getByText(/What you did not choose is kept/)).toBeVisible();

  const blocker = path.join(game.dataFolder, 'saves', 'game.json.tmp');
  mkdirSync(blocker);
  await choice(page, 'base:ossuary').click();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: /Abandon/ }).click();
  await choice(page, 'abandon').click();
  await choice(page, 'runAgain').waitFor();
  await page.reload();
  await expect(page.getByRole('button', { name: /^Continue.*how your last run ended/ })).toBeVisible();

  await page.getByRole('button', { name: /Quit/ }).click();
  const question = page.getByRole('dialog', { name: 'Your game is not saved' });
  await question.getByLabel('Folder for the copy').fill(game.dataFolder);
  await question.getByRole('button', { name: /Save a copy elsewhere/ }).click();
  await expect(question).toContainText('A copy is saved in');
  await expectAccessible(page);
  rmSync(blocker, { recursive: true });
  await expect(question).toBeHidden({ timeout: 10_000 });
});

test('marks a playtest, which leads back to the Studio and never takes over the title', async ({ game }) => {
  const page = await game.launch();
  const startPlaytest = async () => {
    await page.getByRole('button', { name: 'Play from this room' }).click();
    await expect(page.getByText(/· Playtest/)).toBeVisible();
  };
  await page.getByRole('button', { name: /Studio/ }).click();
  await startPlaytest();
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('dialog')).toContainText('which is not saved');
  await expect(page.getByRole('dialog').getByRole('button', { name: /Abandon|title/ })).toHaveCount(0);
  await page.getByRole('button', { name: /Back to the Studio/ }).click();

  await startPlaytest();
  await page.reload();
  await page.getByRole('button', { name: /^Play/ }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Camp' })).toBeVisible();
});
