import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { png } from '../packs/support/files';
import { pressAfresh, settled } from './support/hands';
import { overhear } from './support/sound';
import { expect, expectAccessible, test } from './support/test';

const EEL = { id: 'eel', name: 'Cave Eel', hp: 10, damage: 3, 'x-note': 'Mine.' };
const HUM = {
  id: 'hum',
  name: 'Hum',
  tempo: 200,
  instruments: [{ id: 'pipe' }],
  sections: [{ id: 'all', notes: { pipe: 'C4' } }],
};

test('forms give a monster a trigger and a picture, keep what is typed, make a selector, and preview', async ({
  game,
}) => {
  const page = await game.launch({
    files: {
      'mods/mine/pack.json': { format: 1, id: 'mine', name: 'Mine', version: '1.0.0' },
      'mods/mine/monsters/eel.json': EEL,
      'mods/mine/figures/blob.json': { id: 'blob', parts: [{ id: 'body', shapes: [{ limb: '0,-50,100' }] }] },
      'mods/mine/music/hum.json': HUM,
      // So that the only music is the piece that is tried.
      'mods/quiet/pack.json': { format: 1, id: 'quiet', name: 'Quiet', version: '1.0.0' },
      'mods/quiet/titles/quiet.json': { patch: { kind: 'title' }, music: null },
      'settings.json': { preferences: { musicVolume: 70 } },
    },
  });
  const file = path.join(game.dataFolder, 'mods/mine/monsters/eel.json');
  const written = (of = file) => JSON.parse(readFileSync(of, 'utf8'));
  const heard = await overhear(page);
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const box = (name: string) => page.getByRole('textbox', { name, exact: true });
  async function pick(opener: string, search: string) {
    await settled(page);
    await button(opener).focus();
    await pressAfresh(page, 'Enter');
    await page.getByRole('searchbox', { name: 'Search', exact: true }).fill(search);
    await page.keyboard.press('Enter');
  }

  await button(/Studio/).click();
  await button('Make or edit a pack').click();
  await button(/^Mine/).click();
  await page.getByRole('tab', { name: 'Entries' }).click();
  await button('Cave Eel').click();

  await pick('Add trigger', 'it is hurt');
  await expect(button('Add effect')).toBeFocused();
  await pick('Add effect', 'dread');
  await expect(box('Amount')).toBeFocused();
  await box('Amount').fill('1 + amuont');
  await expect(page.getByText('Did you mean "amount"?')).toBeVisible();
  await expect(page.locator('.form mark')).toHaveText('a');
  await expectAccessible(page);
  await box('Amount').fill('1 + amount');
  await page.keyboard.press('Enter');
  const triggers = [{ on: 'hurt', effects: [{ type: 'dread', amount: '1 + amount' }] }];
  await expect.poll(() => written()).toEqual({ ...EEL, triggers });

  // What is not yet sound is not saved at a pause, so this is still being typed when the file changes.
  await box('Health').fill('12-');
  writeFileSync(file, JSON.stringify({ ...EEL, triggers, hp: 40, damage: 9 }));
  await expect(box('Damage')).toHaveValue('9');
  await page.keyboard.type('16');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The file has: 40')).toBeVisible();
  await button('Keep mine').click();

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'eel.png', { type: 'image/png' }));
      return transfer;
    },
    [...png(8, 8)],
  );
  await box('Name').dispatchEvent('drop', { dataTransfer });
  await expect(button('Picture art/eel.png').locator('img')).toBeVisible();
  expect(written()).toEqual({ ...EEL, triggers, hp: [12, 16], damage: 9, art: 'art/eel.png' });

  await button('New patch').click();
  await expect(page.getByRole('dialog').getByLabel('Entry')).toHaveValue('*');
  await button('Patch it').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await pick('Add a condition', 'rank');
  await page.getByRole('combobox', { name: 'Value of Rank' }).selectOption('elite');
  await expect(page.getByRole('heading', { name: 'Every Monster (elite)' })).toBeVisible();
  await pick('Add a factor', 'moves: damage');
  await box('Moves: Damage').fill('1.5');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => written(path.join(file, '../patch.json')))
    .toEqual({ patch: { kind: 'monster', where: { type: 'elite' } }, multiply: { moves: { damage: 1.5 } } });

  await button('blob').click();
  await page.getByLabel('Stance').selectOption('Rearing');
  await expect(page.locator('.preview [data-source="figure"]')).toHaveAttribute('data-pose', 'rearing');

  await button(/^Hum/).click();
  expect(await heard()).not.toContain('24000 Hz');
  await button('Listen').click();
  await expect.poll(heard).toContain('24000 Hz');
});
