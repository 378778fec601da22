import path from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { _electron } from '@playwright/test';
import { DESKTOP_ADDRESS } from '../../../src-shared/bridge';
import { electronEnvironment, findElectronRuntime, hasDisplay } from '../../../src-main/cli/electron-runtime';
import { ROOT } from '../../support/folders';
import { startWebHost } from '../../support/web-host';

export interface Display {
  viewport: { width: number; height: number };
  reducedMotion: 'reduce' | 'no-preference';
}

export interface OpenedHost {
  page: Page;
  address: string;
  /** Puts the game's first page on the screen. */
  load: () => Promise<unknown>;
  close: () => Promise<void>;
  /** Ends the game with no chance to tidy up. */
  kill: () => Promise<void>;
}

/** Electron's executable where the tests are to run in it. DREADWARD_E2E_HOST, `desktop` or `web`, insists on one. */
export function electronUnderTest() {
  const wanted = process.env.DREADWARD_E2E_HOST;
  const executable = wanted !== 'web' && hasDisplay() ? findElectronRuntime(ROOT) : undefined;
  if (wanted === 'desktop' && !executable) throw new Error("Electron's runtime or a display is missing.");
  return executable;
}

export async function openDesktop(
  executablePath: string,
  args: string[],
  display: Display,
): Promise<OpenedHost> {
  const app = await _electron.launch({ executablePath, args: [ROOT, ...args], env: electronEnvironment() });
  const page = await app.firstWindow();
  await page.waitForLoadState();
  await page.setViewportSize(display.viewport);
  await page.emulateMedia({ reducedMotion: display.reducedMotion });
  return {
    page,
    address: DESKTOP_ADDRESS,
    // The window has loaded once already, before anything could listen for its errors.
    load: () => page.reload(),
    close: () => app.close(),
    kill: async () => {
      const closed = app.waitForEvent('close');
      process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
      await closed;
    },
  };
}

/** The seeds that the game rolls follow from `launch`, which counts a test's launches. */
export async function openWeb(
  browser: Browser,
  args: string[],
  display: Display,
  launch: number,
): Promise<OpenedHost> {
  const host = await startWebHost(['--browser', ...args], {
    nodeFlags: ['--require', path.join(ROOT, 'tests/e2e/support/repeatable-seeds.cjs')],
    env: { DREADWARD_E2E_LAUNCH: `${process.env.DREADWARD_E2E_SEED ?? 1}/${launch}` },
  });
  const context = await browser.newContext(display);
  const page = await context.newPage();
  const end = async (signal: NodeJS.Signals) => {
    await context.close();
    await host.stop(signal);
  };
  return {
    page,
    address: host.url,
    load: () => page.goto(host.url),
    close: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
  };
}
