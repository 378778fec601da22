import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { keyToPlayOn, playOn, sitDown } from '../sitting';

const MEGABYTE = 1024 * 1024;
/** Just after a key, the screen before it is still in memory, and is larger on some turns than on others. */
const SETTLING_MS = 1000;

/** Makes the host answer any input with the memory that it holds after a collection. */
const HEAP_PROBE = `process.stdin.on('data', () => {
  gc();
  const { heapUsed, external } = process.memoryUsage();
  console.error(heapUsed + external);
})`;

/**
 * Playwright has the browser keep a record of every request, in the page's own heap. No player's page does. Only
 * Playwright's private session can turn that off.
 */
function stopRecordingRequests(page: Page) {
  const { delegate } = (page as any)._connection.toImpl(page);
  return delegate._mainFrameSession._client.send('Network.disable');
}

export async function measure() {
  const flags = ['--expose-gc', `--import=data:text/javascript,${encodeURIComponent(HEAP_PROBE)}`];
  const { host, page, leave } = await sitDown({}, flags);
  await stopRecordingRequests(page);
  const devtools = await page.context().newCDPSession(page);
  const commandsSent = async () => (await host.call('getView')).value.revision;

  async function memoryAfter(commands: number) {
    while ((await commandsSent()) < commands) await playOn(page, 'base:ossuary', 20);
    // Always in camp, so that the two readings are of the same screen.
    while (!(await page.locator('[data-choice="base:ossuary"]').isVisible())) {
      await page.keyboard.press(await keyToPlayOn(page, 'returnToCamp'));
      await keyToPlayOn(page, 'returnToCamp');
    }
    await page.waitForTimeout(SETTLING_MS);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize, backingStorageSize } =
      await devtools.send('Runtime.getHeapUsage');
    host.child.stdin.write('\n');
    const [hostBytes] = await once(host.child.stderr, 'data');
    return {
      host: Number(hostBytes) / MEGABYTE,
      page: (usedSize + embedderHeapUsedSize + backingStorageSize) / MEGABYTE,
    };
  }

  const early = await memoryAfter(500);
  const late = await memoryAfter(5000);
  await leave();
  return (['host', 'page'] as const).map((part) => ({
    work: `The ${part}'s memory after 5,000 commands`,
    unit: 'MB',
    value: late[part],
    baseline: early[part],
    limit: 1.2,
  }));
}
