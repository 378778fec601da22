import { once } from 'node:events';
import { FOUR_FOES, keyToPlayOn, playOn, openGamePage } from '../game-page';

const MEGABYTE = 1024 * 1024;
/** Just after a key, the screen before it is still in memory, and is larger on some turns than on others. */
const SETTLING_MS = 1000;

/** Makes the host answer any input with the memory that it holds after a collection. */
const HEAP_PROBE = `process.stdin.on('data', () => {
  gc();
  const { heapUsed, external } = process.memoryUsage();
  console.error(heapUsed + external);
})`;

export async function measure() {
  const flags = ['--expose-gc', `--import=data:text/javascript,${encodeURIComponent(HEAP_PROBE)}`];
  const { host, page, close } = await openGamePage(FOUR_FOES, flags);
  const devtools = await page.context().newCDPSession(page);
  const commandsSent = async () => (await host.call('getView')).value.revision;

  async function memoryAfter(commands: number) {
    while ((await commandsSent()) < commands) await playOn(page, 'base:ossuary', 20);
    // Always in camp, so that the two readings are of the same screen.
    while (!(await page.locator('[data-choice="base:ossuary"]').isVisible())) {
      await playOn(page, 'returnToCamp', 1);
      await keyToPlayOn(page, 'returnToCamp');
    }
    await page.waitForTimeout(SETTLING_MS);
    await devtools.send('HeapProfiler.collectGarbage');
    // The browser's own heap holds Playwright's record of every request, so its nodes are counted and not weighed.
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    host.child.stdin.write('\n');
    const [hostBytes] = await once(host.child.stderr, 'data');
    return {
      host: Number(hostBytes) / MEGABYTE,
      page: usedSize / MEGABYTE,
      nodes,
    };
  }

  const early = await memoryAfter(500);
  const late = await memoryAfter(5000);
  await close();
  return [
    { work: "The host's memory after 5,000 commands", unit: 'MB', value: late.host, baseline: early.host },
    { work: "The page's script heap after the same", unit: 'MB', value: late.page, baseline: early.page },
    { work: "The page's nodes after the same", unit: 'nodes', value: late.nodes, baseline: early.nodes },
  ].map((figure) => ({ ...figure, aim: 1.2 }));
}
