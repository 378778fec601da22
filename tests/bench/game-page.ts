import type { Page } from '@playwright/test';
import { launchBrowser } from '../e2e/support/browser';
import { makeTempFolder, removeFolder, writeFiles } from '../support/folders';
import { savedGameFiles } from '../support/saves';
import { startWebHost } from '../support/web-host';

declare const wantedKey: (firstChoice: string) => string | undefined;

export const WINDOW = { viewport: { width: 1280, height: 800 }, reducedMotion: 'no-preference' } as const;

const LOWEST_EFFECTS = { 'settings.json': { preferences: { effects: 'fewer' } } };

export const BENCH_PACK = {
  'mods/bench/pack.json': { format: 1, id: 'bench', name: 'Bench', version: '1.0.0' },
};

/** Each basic fight in the Ossuary is against four figures, and the hero lasts through several. */
export const FOUR_FOES = {
  ...BENCH_PACK,
  'mods/bench/monsters/band.json': {
    id: 'band',
    extends: 'base:ghoul',
    escort: ['base:plague_rat', 'base:skeletal_warrior', 'base:bone_horror'],
  },
  'mods/bench/heroes/sturdy.json': { patch: 'base:delver', health: 999 },
  'mods/bench/dungeons/bands.json': {
    patch: 'base:ossuary',
    monsterPool: ['band'],
    groupPool: [],
    boonPool: [],
  },
};

export const launchWithoutGpu = () => launchBrowser(['--disable-gpu']);

/** Choices by the start of their id, most wanted first. They keep a game going from one run to the next. */
const PLAY_ON = ['base:strike', 'extract/', 'descend', 'extract', 'choose/', 'door/', 'returnToCamp'];

/** Runs in the page. `wantedKey` is the key of the most wanted choice that is open, or else of the first. */
function addWantedKey(playOn: string[]) {
  function wantedKey(firstChoice: string) {
    if ('busy' in document.body.dataset) return undefined;
    const layer = document.querySelector('dialog[open]') ?? document;
    const open = [
      ...layer.querySelectorAll<HTMLElement>('[data-choice][aria-keyshortcuts]:not([aria-disabled])'),
    ];
    const best = [firstChoice, ...playOn].flatMap((start) =>
      open.filter(({ dataset }) => dataset.choice?.startsWith(start)),
    );
    return (best[0] ?? open[0])?.ariaKeyShortcuts;
  }
  Object.assign(window, { wantedKey });
}

/** The built game on the web host, in a browser without a GPU, past its title screen. */
export async function openGamePage(files: Record<string, unknown> = {}, nodeFlags: string[] = []) {
  const data = writeFiles(makeTempFolder(), {
    ...LOWEST_EFFECTS,
    ...savedGameFiles({ gold: 140 }),
    ...files,
  });
  const host = await startWebHost(['--browser', '--data', data], { nodeFlags });
  const browser = await launchWithoutGpu();
  const page = await browser.newPage(WINDOW);
  await page.goto(host.url);
  await page.evaluate(addWantedKey, PLAY_ON);
  await page.getByRole('button', { name: /^(Play|Continue)/ }).click();
  const close = async () => {
    await browser.close();
    await host.stop();
    removeFolder(data);
  };
  return { host, browser, page, close };
}

export async function keyToPlayOn(page: Page, dungeonId: string) {
  const key = await page.waitForFunction((id) => wantedKey(id), dungeonId);
  const name = await key.jsonValue();
  await key.dispose();
  return String(name);
}

/** Presses a key in each frame that has a choice open, from inside the page, which spares the trips to the browser. */
export function playOn(page: Page, dungeonId: string, presses: number) {
  return page.evaluate(
    async ([id, count]) => {
      for (let pressed = 0; pressed < count;) {
        await new Promise(requestAnimationFrame);
        const key = wantedKey(id);
        if (!key) continue;
        // An idle key ends a row of quick presses, which would otherwise stop at each new screen.
        for (const code of ['F8', `Digit${key}`]) dispatchEvent(new KeyboardEvent('keydown', { code }));
        pressed += 1;
      }
    },
    [dungeonId, presses] as const,
  );
}
