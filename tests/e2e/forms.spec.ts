import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { png } from '../packs/support/files';
import { expect, expectAccessible, test } from './support/test';

const EEL = { id: 'eel', name: 'Cave Eel', hp: 10, damage: 3, 'x-note': 'Mine.' };

test('a form gives a monster a trigger and a picture, and keeps what is typed', async ({ game }) => {
  const page = await game.launch({
    files: {
      'mods/mine/pack.json': { format: 1, id: 'mine', name: 'Mine', version: '1.0.0' },
      'mods/mine/monsters/eel.json': EEL,
    },
  });
  const file = path.join(game.dataFolder, 'mods/mine/monsters/eel.json');
  const written = () => JSON.parse(readFileSync(file, 'utf8'));
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const box = (name: string) => page.getByRole('textbox', { name, exact: true });
  async function pick(opener: string, search: string) {
    await button(opener).press('Enter');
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
  await expect.poll(written).toEqual({ ...EEL, triggers });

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
});
