import type { Page } from '@playwright/test';
import { launchBrowser } from '../e2e/support/browser';
import { makeTempFolder, removeFolder, writeFiles } from '../support/folders';
import { startWebHost } from '../support/web-host';

export const WINDOW = { viewport: { width: 1280, height: 800 }, reducedMotion: 'no-preference' } as const;

export const launchWithoutGpu = () => launchBrowser(['--disable-gpu']);

/** Choices by the start of their id, most wanted first. They keep a game going from one run to the next. */
const PLAY_ON = ['strike', 'extract/', 'descend', 'extract', 'choose/', 'door/', 'returnToCamp'];

/** The built game on the web host, in a browser without a GPU, past its title screen. */
export async function sitDown(files: Record<string, unknown> = {}, nodeFlags: string[] = []) {
  const data = writeFiles(makeTempFolder(), files);
  const host = await startWebHost(['--browser', '--data', data], { nodeFlags });
  const browser = await launchWithoutGpu();
  const page = await browser.newPage(WINDOW);
  await page.goto(host.url);
  await page.getByRole('button', { name: /^(Play|Continue)/ }).click();
  const leave = async () => {
    await browser.close();
    await host.stop();
    removeFolder(data);
  };
  return { host, page, leave };
}

/** The key of the most wanted choice that is open, or else of the first. */
export async function keyToPlayOn(page: Page, dungeonId: string) {
  const key = await page.waitForFunction(
    (wanted) => {
      const layer = document.querySelector('dialog[open]') ?? document;
      const open = [
        ...layer.querySelectorAll<HTMLElement>('[data-choice][aria-keyshortcuts]:not([aria-disabled])'),
      ];
      const best = wanted.flatMap((start) => open.filter(({ dataset }) => dataset.choice?.startsWith(start)));
      return !('busy' in document.body.dataset) && (best[0] ?? open[0])?.getAttribute('aria-keyshortcuts');
    },
    [dungeonId, ...PLAY_ON],
  );
  const name = await key.jsonValue();
  await key.dispose();
  return String(name);
}
