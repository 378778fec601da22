import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { writeFiles } from '../support/folders';
import { englishIn, pseudo, PSEUDO_PACK, PSEUDO_TAG, translateFile } from '../support/pseudo-language';
import { savedGameFiles } from '../support/saves';
import { BUILT_CLI } from '../support/web-host';
import { choice, setOut } from './support/delve';
import { mouse, pressAfresh, settled } from './support/hands';
import { AMBUSH, ambush } from './support/proving-packs';
import { expect, test } from './support/test';
import { wordsOnPage } from './support/words-on-page';

const DUEL = {
  id: 'duel',
  name: 'The Duel',
  floors: [
    {
      floor: 1,
      layoutType: 'authored',
      rooms: [
        { id: 'hall', exits: [{ direction: 'north', to: 'lair' }] },
        { id: 'lair', monster: 'base:bone_knight', exits: [{ direction: 'north', to: 'stairs' }] },
        { id: 'stairs', type: 'stairwell' },
      ],
    },
  ],
};

test('in a language chosen mid-fight, no screen shows English or clips', async ({ game }) => {
  const mods = path.join(game.dataFolder, 'mods');
  const pack = path.join(mods, 'pseudo');
  writeFiles(game.dataFolder, {
    ...ambush(),
    'mods/proving/dungeons/duel.json': DUEL,
    ...savedGameFiles({ historyLength: 11 }),
    'mods/pseudo/pack.json': {
      ...PSEUDO_PACK,
      options: [{ id: 'loud', name: 'Loud', type: 'boolean', default: false }],
      dependencies: { base: '*', proving: '*' },
    },
  });
  execFileSync(process.execPath, [BUILT_CLI, '--data', game.dataFolder, 'translate', pack, PSEUDO_TAG]);
  translateFile(path.join(pack, 'lang', `${PSEUDO_TAG}.po`));

  const page = await game.launch({ mods: [mods], viewport: { width: 1280, height: 720 } });
  const hands = mouse(page);
  const button = (name: string) => page.getByRole('button', { name: pseudo(name) }).last();
  const [seen, faults]: string[][] = [[], []];
  async function look(name: string, sign: string) {
    await expect(page.locator(sign).first()).toBeVisible();
    await settled(page);
    const { texts, clipped } = await wordsOnPage(page);
    seen.push(...texts);
    expect(texts.join()).toMatch(/\p{Script=Han}/u);
    faults.push(
      ...texts.filter((text) => englishIn(text).length > 0).map((text) => `${name}, English: ${text}`),
    );
    faults.push(...clipped.map((text) => `${name}, clipped in ${text}`));
  }
  async function lookAtTabs(name: string, signs: string[]) {
    for (const [index, sign] of signs.entries()) {
      await page.getByRole('tab').nth(index).click();
      await look(`${name} ${index + 1}`, sign);
    }
  }
  async function abandon(check: typeof look) {
    await pressAfresh(page, 'p');
    await check('pause', 'dialog');
    await button('Abandon the run').click();
    await check('abandon', 'dialog [data-choice]');
    await page.locator('dialog [data-choice]').last().click();
    await look('end', '.end');
    await choice(page, 'returnToCamp').click();
  }
  async function practise(dungeonId: string) {
    await choice(page, 'practice').click();
    await page.locator('dialog select').selectOption(dungeonId);
    await page.locator('dialog input').fill('1');

    await page.locator('dialog .choice').last().click();
  }
  const passBy = async () => {};

  await setOut(hands, AMBUSH);
  await page.locator('[data-choice^="door/north"]').click();
  await choice(page, 'base:strike').click();
  await expect(page.getByRole('log')).toContainText('You strike');
  await pressAfresh(page, 'p');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Language').selectOption(PSEUDO_TAG);
  await expect(page.locator('html')).toHaveAttribute('lang', PSEUDO_TAG);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(pseudo('Settings'));
  await look('settings', '.bindings');

  await page.locator('header [data-action="back"]').click();
  await expect(page.getByRole('log')).toContainText(pseudo('Captain of the Drowned Watch'));
  await look('four foes', '.foe-row');
  await abandon(look);

  await choice(page, 'practice').click();
  await look('practice', 'dialog');
  await pressAfresh(page, 'Escape');
  await practise('base:silvered_halls');
  await look('room', '[data-choice^="door/"]');
  await page.locator('.side__worn button').first().click();
  await look('item', '.item-dialog');
  await pressAfresh(page, 'Escape');
  await abandon(passBy);
  await practise('proving:duel');
  await page.locator('[data-choice^="door/north"]').click();
  await look('one foe', '[data-choice="base:strike"]');
  await abandon(passBy);
  await practise('base:wilds');
  await look('wilds', '.wilds__hero');
  await abandon(passBy);
  await lookAtTabs('camp', [
    '.gateway',
    '.hero-plate',
    '.camp-loadout',
    '.stacks',
    '.works',
    '.contracts',
    '.folio',
    '.route',
    '.achievements',
  ]);

  await pressAfresh(page, 'Escape');
  await look('title', '.title__menu');
  await button('Credits').click();
  await look('credits', '.credits__authors');
  await pressAfresh(page, 'Escape');
  await button('Mods').click();
  await look('base pack', '.pack-details__adds');
  await button(PSEUDO_PACK.name).click();
  await look('translation pack', `.pack-details :text("${pseudo('Loud')}")`);
  await pressAfresh(page, 'Escape');
  await button('Studio').click();
  await lookAtTabs('studio', ['.studio__floor', '.simulation', '.arena']);
  // A tooltip's words, to show that tooltips were read.
  expect(seen).toContain(pseudo('Armour. It is taken off each hit that you suffer.'));
  expect(faults).toEqual([]);
});
