import { EEL, pack, under } from '../packs/support/files';
import { expect, expectAccessible, test } from './support/test';

/** It loads after the hard mode, whose selector must reach it all the same. */
const POND = pack('pond', {
  'monsters/eel.json': { ...EEL, hp: 37 },
  'dungeons/pond.json': {
    id: 'pond',
    name: 'The Pond',
    floors: [
      {
        floor: 1,
        rooms: [
          { id: 'shore', exits: [{ direction: 'north', to: 'pool' }] },
          { id: 'pool', monster: 'eel', exits: [{ direction: 'north', to: 'out' }] },
          { id: 'out', type: 'stairwell' },
        ],
      },
    ],
  },
});

test('the hard mode is read, set and played, and a run keeps its options', async ({ game }) => {
  let page = await game.launch({ files: under('mods', POND) });
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const choose = (id: string) => page.locator(`button[data-choice^="${id}"]`).first().click();
  await button(/^Mods/).click();
  const row = page.getByRole('region', { name: 'Load order' }).getByRole('button', { name: 'Hard Mode' });
  await row.click();

  const preview = page.getByRole('region', { name: 'What it would change' });
  await page.getByLabel('Toughness').fill('100');
  await page.getByLabel('Toughness').press('Enter');
  await preview.getByRole('button', { name: /monsters/ }).click();
  await expect(preview).toContainText('Hard Mode multiplies it by 2 (');
  await page.getByRole('switch', { name: 'Lean times' }).click();
  await expect(preview.getByRole('button', { name: /loot tables/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'Enabled' }).click();
  await expect(row).toContainText('In play');

  await button(/^Back/).click();
  await button(/^Play/).click();
  await choose('pond:pond');
  await expect(page.locator('button[data-choice^="door/north"]').first()).toBeVisible();

  const packs = { enabled: ['hard_mode'], options: { 'hard_mode:toughness': 0 } };
  page = await game.launch({ files: { 'settings.json': { packs } } });
  await button(/^Continue/).click();
  await choose('door/north');
  await expect(page.locator('.foe__health').first()).toContainText('74');
});
