import { savedGameFiles } from '../support/saves';
import { pressAfresh, settled } from './support/hands';
import { expect, expectAccessible, test } from './support/test';

test('a work is built and stands in camp, and an outing sets out for a contract', async ({ game }) => {
  const totals = { runs: 3, extractions: 3, victories: 0, deaths: 0, kills: 0, goldBanked: 200 };
  const contracts = { standing: ['base:back_rent', 'base:white_hair', 'base:three_denials'], draws: 3 };
  const page = await game.launch({ files: savedGameFiles({ gold: 200, totals, contracts }) });
  const press = async (name: RegExp, role: 'button' | 'tab' = 'button') => {
    await page.getByRole(role, { name }).click();
    await settled(page);
  };
  await press(/^Play/);

  await press(/^Works/, 'tab');
  const larder = page.locator('[data-work="base:larder"]');
  await expect(larder).toHaveAttribute('data-state', 'planned');
  await page.getByRole('button', { name: /^Larder/ }).focus();
  await pressAfresh(page, 'Enter');
  await expect(page.getByRole('button', { name: /^Build for/ })).toBeFocused();
  await press(/^Build for 150 gold/);
  await expect(page.getByRole('banner')).toContainText('50 gold');
  await press(/^Choose a favour/);
  await press(/^Lockpick/);
  await expectAccessible(page);

  await press(/^Contracts/, 'tab');
  await expect(larder).toHaveAttribute('data-state', 'built');
  await expect(larder.locator('.actor')).toHaveAttribute('data-source', 'figure');
  await expect(page.getByRole('listitem').first()).toContainText('Rob a keep 2 leagues or more from camp');
  await expectAccessible(page);

  await press(/^Set out/, 'tab');
  await press(/^The Wilds/);
  await press(/^Contract: Back Rent/);
  await expect(page.getByRole('list', { name: 'Contracts' })).toHaveText('Back Rent: not met yet');
  await expect(page.getByRole('button', { name: 'Lockpick' })).toBeVisible();
});
