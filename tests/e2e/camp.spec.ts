import type { Page } from '@playwright/test';
import { installed } from '../support/relics-pack';
import { savedGameFiles } from '../support/saves';
import { enterCamp } from './support/delve';
import { gamepad, settled } from './support/hands';
import { expect, expectAccessible, test } from './support/test';

/** Clicks, and waits for the host's answer. */
async function press(page: Page, name: string | RegExp, role: 'button' | 'tab' = 'button') {
  await page.getByRole(role, { name }).first().click();
  await settled(page);
}

async function choose(page: Page, id: string) {
  await page.locator(`[data-choice^="${id}"]`).last().click();
  await settled(page);
}

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function winAndLeave(page: Page) {
  while (await page.locator('[data-choice="base:strike"]').isVisible()) await choose(page, 'base:strike');
  await choose(page, 'door/north');
  await choose(page, 'extract');
  await choose(page, 'extract/');
}

test('camp, run, extraction, stash, restart, and a second run with the stashed item', async ({ game }) => {
  let page = await game.launch({ files: installed() });
  await press(page, /^Play/);
  await press(page, /^The Tomb/);
  await press(page, /^Take .*Moon Sabre/);
  await press(page, /^Take .*Jade Idol/);
  await choose(page, 'door/north');
  await winAndLeave(page);
  await expect(page.getByText('Achievement: Back by the Fire')).toBeVisible();
  await press(page, /^Return to camp/);
  await press(page, 'Stash', 'tab');
  await expect(panel(page, 'Stash').getByRole('listitem')).toHaveText([/Moon Sabre/, /Jade Idol/]);

  page = await game.restart();
  await press(page, /^Play/);
  await expect(page.getByRole('banner')).toContainText('25 gold');
  await press(page, 'Stash', 'tab');
  await press(page, 'Moon Sabre');
  await press(page, /^Pack/);
  await expect(panel(page, 'Loadout')).toContainText('You risk 1 item from the stash, worth 40 gold.');
  await press(page, 'Set out', 'tab');
  await press(page, /^The Tomb/);
  await page.getByRole('combobox', { name: 'Depth' }).selectOption('0');
  await press(page, /^Set out at depth 0/);
  await choose(page, 'door/north');
  await expect(page.locator('[data-choice="base:strike"]')).toContainText('12 damage');
  await choose(page, 'base:strike');

  await game.kill();
  page = await game.restart();
  await press(page, /^Continue/);
  await expect(page.getByRole('meter', { name: /Grave Moth/ })).toHaveAttribute('aria-valuetext', /10 \/ 22/);
  await winAndLeave(page);
  await press(page, /^Return to camp/);
  await press(page, 'Stash', 'tab');
  await expect(panel(page, 'Loadout').getByRole('button', { name: 'Moon Sabre' })).toBeVisible();
  await expect(page.getByRole('banner')).toContainText('50 gold');
});

test('the merchant, the bestiary, the history and a chosen seed', async ({ game }) => {
  const stash = [
    { id: 'relics:idol', name: 'Jade Idol', count: 4 },
    { id: 'sunken:pearl', name: 'Black Pearl', count: 1 },
  ];
  const bestiary = [{ id: 'relics:maw', met: 1, killed: 0, diedTo: 1 }];
  const page = await game.launch({
    files: { ...installed(), ...savedGameFiles({ stash, bestiary, historyLength: 12 }) },
  });
  await press(page, /^Play/);

  await press(page, 'Merchant', 'tab');
  await press(page, /^Sell all valuables/);
  await expect(page.getByRole('banner')).toContainText('120 gold');
  await press(page, 'Healing Draught');
  await press(page, /^Buy for/);
  await expectAccessible(page);
  await press(page, 'Stash', 'tab');
  await expect(panel(page, 'Stash').getByRole('listitem')).toHaveText([
    /Healing Draught/,
    /Waits for the pack “sunken”/,
  ]);
  await expectAccessible(page);

  await press(page, 'Bestiary', 'tab');
  await expect(page.getByRole('article', { name: 'Maw' })).toContainText('900 damage');
  await expectAccessible(page);
  await press(page, 'Achievements', 'tab');
  await expectAccessible(page);
  await press(page, 'History', 'tab');
  await press(page, 'Older');
  await expect(page.getByRole('article')).toContainText(/seed-1(?!\d)/);
  await expectAccessible(page);

  await press(page, 'Set out', 'tab');
  await expectAccessible(page);
  await press(page, /^Practice/);
  await page.getByLabel('Dungeon', { exact: true }).selectOption('The Tomb');
  await page.getByLabel('Seed', { exact: true }).pressSequentially('owl 12');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('banner')).toContainText('The Tomb');
  await press(page, /^Menu/);
  await expect(page.getByRole('dialog')).toContainText('owl 12');
});

test('a gamepad alone buys, packs and sets out on today’s seed', async ({ game }) => {
  const page = await game.launch({ files: savedGameFiles({ gold: 500 }) });
  const pad = await gamepad(page);
  const tapOn = async (name: string | RegExp, within = page.locator('body')) => {
    await pad.press(within.getByRole('button', { name }));
    await settled(page);
  };
  await enterCamp(pad);

  await pad.tap('RB');
  await pad.tap('RB');
  await tapOn('Healing Draught');
  await tapOn(/^Buy for/);
  await pad.tap('LB');
  await tapOn('Healing Draught', panel(page, 'Stash'));
  await tapOn(/^Pack/);
  await expect(panel(page, 'Loadout')).toContainText('You risk 1 item');

  await pad.tap('LB');
  await tapOn(/^Practice/);
  await tapOn(/^Play today’s seed/);
  await expect(page.getByRole('banner')).toContainText(/The Ossuary.*Practice/);
});
