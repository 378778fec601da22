// Plays the built game to each of the docs' pictures, and takes it: npm run screenshots -- [NAME...]
import path from 'node:path';
import type { Page } from '@playwright/test';
import { launchBrowser } from '../tests/e2e/support/browser';
import {
  choice,
  delve,
  enterCamp,
  GO_TO_THE_END,
  LEAVE_AT_THE_FIRST_STAIRS,
} from '../tests/e2e/support/delve';
import { Game } from '../tests/e2e/support/game';
import { mouse, numberKeys } from '../tests/e2e/support/hands';
import { ROOT } from '../tests/support/folders';
import { savedGameFiles } from '../tests/support/saves';
import { LORDS, veteranFiles } from '../tests/support/story';
import { ensureBuild } from './setup/build.js';

interface Picture {
  /** The dungeon that it is taken in, and the Dread that a pack starts it at, to save the walk there. */
  readonly run?: { readonly dungeon: string; readonly seed: string; readonly dread?: number };
  /** More files for the data folder, such as that pack's. */
  readonly files?: Record<string, unknown>;
  readonly reach: (page: Page) => Promise<unknown>;
}

const QUALITY = 78;

/** Passing numerals, first-run hints, and the folders of whoever takes the pictures. */
const LEFT_OUT = '.aftermath, .stage__hint, .pack-details__facts';

function playUntil(selector: string): Picture['reach'] {
  return async (page) => {
    await delve(numberKeys(page), GO_TO_THE_END, () => page.locator(selector).first().isVisible());
    if (!(await page.locator('.run').isVisible()))
      throw new Error(`The run ended before ${selector}. Try another seed.`);
  };
}

function openFromTitle(name: string): Picture['reach'] {
  return async (page) => {
    await page.getByRole('button', { name }).click();
    await page.locator('main .panel').first().waitFor();
  };
}

const PICTURES: Record<string, Picture> = {
  'title.jpg': { reach: (page) => page.getByRole('heading').waitFor() },
  'camp.jpg': { files: veteranFiles(LORDS.slice(0, 2)), reach: (page) => enterCamp(numberKeys(page)) },
  'run.png': {
    run: { dungeon: 'base:kings_barrow', seed: 'ember' },
    reach: playUntil('.run:has(.map [data-state="cleared"]) .centrepiece ~ .doorway ~ .doorway'),
  },
  'combat.jpg': {
    run: { dungeon: 'base:ossuary', seed: 'ember' },
    reach: playUntil('.run:has([data-line="gain"]):has([data-fresh] + [data-line="harm"]) .foe'),
  },
  'aim.jpg': {
    run: { dungeon: 'base:ossuary', seed: 'ember' },
    reach: async (page) => {
      await playUntil('.foe-row')(page);
      await page.keyboard.press('x');
      await numberKeys(page).press(choice(page, 'base:strike'));
    },
  },
  'terrified.jpg': {
    run: { dungeon: 'base:silvered_halls', seed: 'lantern', dread: 86 },
    reach: playUntil('.run:has([data-fresh] + [data-line="harm"]) .foe'),
  },
  'shatter.jpg': {
    run: { dungeon: 'base:silvered_halls', seed: 'mirror462' },
    async reach(page) {
      await page.locator('.door-marks button').first().click();
      await mouse(page).press(page.locator('[data-choice^="call/"]'));
      await page.locator('.shatter').waitFor();
      await page.locator('.doorway').last().hover();
    },
  },
  'reckoning.jpg': {
    run: { dungeon: 'base:silvered_halls', seed: 'lantern', dread: 70 },
    reach: (page) => delve(numberKeys(page), LEAVE_AT_THE_FIRST_STAIRS),
  },
  'wilds.jpg': {
    run: { dungeon: 'base:wilds', seed: 'lantern' },
    reach: (page) =>
      delve(numberKeys(page), ['base:heavy', 'base:strike', 'unlock', 'go/', 'rumour'], () =>
        page.locator('[data-choice^="chest/"]').first().isVisible(),
      ),
  },
  'polar-night.jpg': {
    files: { 'settings.json': { packs: { enabled: ['polar_night'] } } },
    reach: (page) => page.locator('.painting').evaluate((image: HTMLImageElement) => image.decode()),
  },
  'mods.jpg': { reach: openFromTitle('Mods') },
  'studio.jpg': { reach: openFromTitle('Studio') },
  'editor.jpg': {
    async reach(page) {
      await openFromTitle('Studio')(page);
      await page.getByRole('button', { name: 'Make or edit a pack' }).click();
      await page.getByLabel('Name').fill('The Underground, again');
      await page.getByLabel('Begin with').selectOption('underground:underground');
      await page.getByRole('button', { name: 'Make the pack' }).click();
      await page.getByRole('status', { name: 'Verdict' }).getByText('Proved').waitFor();
      await page.getByRole('button', { name: /^Monsters/ }).click();
      await page.getByRole('button', { name: 'Zoom out' }).click();
      await page.getByRole('img', { name: /^Troll Room/ }).click();
      await page.mouse.move(0, 0);
      await page.getByRole('textbox', { name: 'Description' }).first().waitFor();
    },
  },
};

function filesFor({ run, files }: Picture): Record<string, unknown> {
  if (!run || run.dungeon === 'base:wilds') return { ...savedGameFiles({ gold: 140 }), ...files };
  return {
    ...savedGameFiles({ gold: 140 }),
    ...files,
    'mods/staging/pack.json': { format: 1, id: 'staging', name: 'Staging', version: '1.0.0' },
    'mods/staging/dungeons/start.json': {
      patch: run.dungeon,
      unlocked: true,
      unlockCondition: null,
      ...(run.dread !== undefined && { dread: { start: run.dread } }),
    },
  };
}

async function startPractice(page: Page, dungeon: string, seed: string): Promise<void> {
  await enterCamp(numberKeys(page));
  await choice(page, 'practice').click();
  await page.getByRole('combobox', { name: 'Dungeon' }).selectOption(dungeon);
  await page.getByRole('textbox', { name: 'Seed' }).fill(seed);
  await page.keyboard.press('Enter');
  await page.locator('.story').waitFor();
}

async function take(file: string, picture: Picture, game: Game): Promise<void> {
  const page = await game.launch({ files: filesFor(picture) });
  if (picture.run) await startPractice(page, picture.run.dungeon, picture.run.seed);
  await picture.reach(page);
  await page.waitForFunction(
    () => !document.querySelector('[data-painting], [data-busy], [aria-busy="true"]'),
  );
  await page.locator(LEFT_OUT).evaluateAll((elements) => {
    for (const { style } of elements) style.visibility = 'hidden';
  });
  const quality = file.endsWith('.jpg') ? QUALITY : undefined;
  await page.screenshot({ path: path.join(ROOT, 'docs', 'images', file), quality });
  console.log(`docs/images/${file}`);
}

const asked = process.argv.slice(2);
const names = Object.keys(PICTURES).map((file) => path.parse(file).name);
if (asked.some((name) => !names.includes(name))) {
  console.error(`Usage: npm run screenshots -- [${names.join('|')}]...`);
  process.exit(2);
}

ensureBuild();
const browser = await launchBrowser();
try {
  for (const [file, picture] of Object.entries(PICTURES)) {
    if (asked.length > 0 && !asked.includes(path.parse(file).name)) continue;
    const game = new Game(() => Promise.resolve(browser));
    await take(file, picture, game).finally(() => game.dispose());
  }
} finally {
  await browser.close();
}
