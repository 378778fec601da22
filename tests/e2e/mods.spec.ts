import path from 'node:path';
import type { Page } from '@playwright/test';
import { ALL_FAULTY_FILES, FAULTY_PACKS } from '../packs/support/faulty-packs';
import { EEL, exampleDungeon, pack, png, under, zip } from '../packs/support/files';
import { writeFiles } from '../support/folders';
import { expect, expectAccessible, test } from './support/test';

const MARKUP = '<img src=x onerror="alert(1)"><b>Eel</b>';
const SUNKEN = pack(
  'sunken',
  {
    'art/eel.png': png(37, 41),
    'monsters/eel.json': { ...EEL, name: MARKUP, hp: 1, art: 'art/eel.png' },
    'dungeons/halls.json': {
      id: 'halls',
      name: 'Sunken Halls',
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
  },
  { name: '<i>Sunken</i>', description: '<script>alert(1)</script>' },
);

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const row = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Load order' }).getByRole('button', { name });
const choice = (page: Page, id: string) => page.locator(`button[data-choice^="${id}"]`).first();

async function goToCamp(page: Page) {
  await button(page, /^Back/).click();
  await button(page, /^(Play|Continue)/).click();
}

test('a zip is installed and played, with its art, and its markup stays text', async ({ game }) => {
  const page = await game.launch();
  await button(page, /^Mods/).click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Install a pack').click();
  await (
    await chooser
  ).setFiles({ name: 'Download (1).zip', mimeType: 'application/zip', buffer: zip(SUNKEN) });
  await expect(row(page, '<i>Sunken</i>')).toContainText('In play');
  await expect(page.getByText('<script>alert(1)</script>')).toBeVisible();

  await goToCamp(page);
  await choice(page, 'sunken:halls').click();
  await choice(page, 'door/north').click();
  await expect(page.getByText(MARKUP).first()).toBeVisible();
  await expect(page.locator('.foe-figure .actor')).toHaveAttribute('data-source', 'picture');

  await choice(page, 'base:strike').click();
  await choice(page, 'door/north').click();
  await expect(choice(page, 'extract')).toBeVisible();
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test('an update brings its art, and can be removed and the older version restored', async ({ game }) => {
  const page = await game.launch({ files: { 'mods/sunken-1.0.0.zip': zip(SUNKEN) } });
  await button(page, /^Mods/).click();
  const picture = row(page, 'unken').locator('img');
  await expect(picture).toHaveJSProperty('naturalWidth', 37);

  const update = { ...SUNKEN, ...pack('sunken', { 'art/eel.png': png(52, 41) }, { version: '2.0.0' }) };
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'new.zip', mimeType: 'application/zip', buffer: zip(update) });
  await expect(page.getByRole('dialog')).toContainText('(sunken-1.0.0.zip) is set aside');
  await button(page, 'Close').click();
  await expect(picture).toHaveJSProperty('naturalWidth', 52);

  await button(page, 'Reload').click();
  const toast = (await page.getByRole('alert').boundingBox())!;
  expect(toast.y + toast.height).toBeLessThan((await button(page, 'Reload').boundingBox())!.y);

  await button(page, 'Restore').click();
  await button(page, 'sunken-1.0.0.zip').click();
  await expect(page.getByRole('dialog')).toContainText('(sunken-2.0.0.zip) is set aside');
  await button(page, 'Close').click();
  await expect(picture).toHaveJSProperty('naturalWidth', 37);

  await button(page, 'Remove').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(row(page, 'unken')).toHaveCount(0);
});

test('with a faulty pack of every kind, each fault is shown, and the example dungeon plays', async ({
  game,
}) => {
  const page = await game.launch({
    files: under('mods', { ...ALL_FAULTY_FILES, 'example.json': exampleDungeon() }),
  });
  await button(page, /^Mods/).click();

  for (const { at, code } of FAULTY_PACKS) {
    const [folder, ...inner] = at.replace(/^([^/]+):1:1$/, '$1/$1').split('/');
    await row(page, folder.includes('.') ? folder : `The ${folder} `).click();
    const problem = page.locator('.problem');
    await expect(problem).toContainText(`error ${code}`);
    await expect(problem).toContainText(path.join(...inner).replace(/:1:1$/, ''));
  }
  await row(page, 'The typo').click();
  await expect(page.locator('.problem mark')).toHaveText('"');
  await expectAccessible(page);

  await goToCamp(page);
  await choice(page, 'ossuary:ossuary').click();
  await choice(page, 'door/').click();
  await expect(page.getByRole('heading', { name: 'The Ossuary', level: 1 })).toBeVisible();
});

test('packs are dropped in, switched, reordered and reloaded, and the choices last', async ({ game }) => {
  let page = await game.launch({
    files: under('mods', { ...pack('aa'), ...pack('ab', {}, { version: 'one' }) }),
  });
  const downloads = writeFiles(path.join(game.dataFolder, 'downloads'), {
    'notes.rar': 'Rar!',
    'example.json': exampleDungeon(),
    ...SUNKEN,
  });
  const devTools = await page.context().newCDPSession(page);
  const drop = async (name: string) => {
    const data = { items: [], files: [path.join(downloads, name)], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
  };

  await expect(button(page, /^Mods/)).toBeVisible();
  await drop('notes.rar');
  await expect(page.getByRole('dialog')).toContainText('RAR archive');
  await page.keyboard.press('Escape');
  await drop('sunken');
  await expect(row(page, '<i>Sunken</i>')).toContainText('In play');
  await drop('example.json');
  await expect(row(page, 'The Ossuary')).toContainText('In play');

  writeFiles(game.dataFolder, under('mods', pack('ab')));
  await button(page, 'Reload').click();
  await expect(row(page, 'The ab')).toContainText('In play');
  await row(page, 'The ab').click();
  await button(page, 'Load earlier').press('Enter');
  await expect(button(page, 'Load earlier')).toBeDisabled();
  await page.getByRole('switch', { name: 'Enabled' }).click();
  await expect(row(page, 'The ab')).toContainText('Off');
  await page.getByRole('switch', { name: 'Start with mods off' }).click();
  await expect(row(page, 'The aa')).toContainText('Off');

  page = await game.restart();
  await button(page, /^Mods/).click();
  await expect(row(page, 'The aa')).toContainText('Off');
  await page.getByRole('switch', { name: 'Start with mods off' }).click();
  await expect(row(page, '')).toContainText([/Dreadward/, /The ab.*Off/, /The aa.*In play/]);
});
