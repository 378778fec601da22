import type { Page } from '@playwright/test';
import { makeTempFolder, removeFolder } from '../../support/folders';
import { startWebHost } from '../../support/web-host';
import { launchWithoutGpu, WINDOW } from '../game-page';
import { race } from '../timing';

/** From nothing running to the frame after `show` has resolved. */
async function timeLaunch(show: (page: Page) => Promise<unknown>) {
  const started = performance.now();
  const browser = await launchWithoutGpu();
  const page = await browser.newPage(WINDOW);
  await show(page);
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
  const time = performance.now() - started;
  await browser.close();
  return time;
}

/** The host starts beside the browser, as it does beside Electron's window. */
async function launchGame(data: string) {
  const host = startWebHost(['--browser', '--data', data]);
  const time = await timeLaunch(async (page) => {
    await page.goto((await host).url, { waitUntil: 'commit' });
    await page.waitForFunction(() => document.querySelector('.title button'));
  });
  await (await host).stop();
  return time;
}

export async function measure() {
  const data = makeTempFolder();
  const times = await race(
    { ours: () => launchGame(data), baseline: () => timeLaunch((page) => page.goto('data:text/html,')) },
    { warmUp: 1, rounds: 9 },
  );
  removeFolder(data);
  return [{ work: 'Launch to title screen', unit: 'ms', ...times, aim: 2.5 }];
}
