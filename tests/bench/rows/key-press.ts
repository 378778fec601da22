import type { Page } from '@playwright/test';
import { BENCH_PACK, FOUR_FOES, keyToPlayOn, openGamePage, WINDOW } from '../game-page';
import { percentile } from '../timing';

declare const timedFrames: { waiting: boolean; times: number[] };

const PRESSES = 200;
/** The game and the bare page take turns, this many presses at a time. */
const PRESSES_A_TURN = 20;
/** For the game's animations to end, so that they do not slow the bare page. */
const SETTLING_MS = 1500;
/** Between presses, as from a brisk player. */
const PAUSE_MS = 120;
const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

const DREADFUL_PACK = {
  ...BENCH_PACK,
  'mods/bench/dungeons/dread.json': {
    patch: 'base:ossuary',
    dread: { start: 90, perRoom: 0, perDescent: 0, perTurn: 0 },
  },
};

/** Answers a key with a line of text, and says so as the game does. */
const BARE_PAGE = `<p id="answer"></p><script>
  addEventListener('keydown', ({ timeStamp }) => {
    document.body.dataset.busy = '';
    answer.textContent = timeStamp;
    delete document.body.dataset.busy;
  });
</script>`;

/**
 * When the answer to a key is in the page, this adds a mark. Element Timing then tells when the frame that holds
 * the mark, and so the answer, was presented.
 */
function timeFrames() {
  const frames = { waiting: false, times: [] as number[] };
  let pressedAt = 0;
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { capture: true });

  new MutationObserver(() => {
    frames.waiting = true;
    if ('busy' in document.body.dataset) return;
    const mark = Object.assign(document.createElement('p'), { textContent: '.' });
    mark.setAttribute('elementtiming', String(pressedAt));
    Object.assign(mark.style, { position: 'fixed', top: '0', zIndex: '99' });
    document.body.append(mark);
  }).observe(document.body, { attributeFilter: ['data-busy'] });

  new PerformanceObserver((list) => {
    for (const { identifier, renderTime, element } of list.getEntries() as any[]) {
      frames.times.push(renderTime - Number(identifier));
      frames.waiting = false;
      element?.remove();
    }
  }).observe({ type: 'element' });
  Object.assign(window, { timedFrames: frames });
}

/** The time to the frame, or nothing where the key sent no command, as one that opens a menu does not. */
async function press(page: Page, key: string) {
  await page.keyboard.press(key);
  await page.waitForTimeout(PAUSE_MS);
  await page.waitForFunction(() => !timedFrames.waiting);
  return page.evaluate(() => timedFrames.times.splice(0));
}

/** `playKey` gives the key to press while the page shows `place`. Anywhere else, the keys lead back there. */
async function measureIn(
  name: string,
  dungeonId: string,
  place: string,
  playKey: (page: Page, count: number) => Promise<string>,
  files: Record<string, unknown> = DREADFUL_PACK,
) {
  const { browser, page, close } = await openGamePage(files);
  const barePage = await browser.newPage(WINDOW);
  await barePage.setContent(BARE_PAGE);
  for (const each of [page, barePage]) await each.evaluate(timeFrames);

  const [times, bareTimes]: number[][] = [[], []];
  for (let count = 0; times.length < PRESSES; count++) {
    if (count > PRESSES * 10) throw new Error(`The keys do not keep a run going in ${dungeonId}.`);
    const counts = await page.locator(place).isVisible();
    // An idle key ends a row of quick presses, which would otherwise stop at each new screen.
    await page.keyboard.press('F8');
    const time = await press(page, await (counts ? playKey(page, count) : keyToPlayOn(page, dungeonId)));
    if (counts) times.push(...time);
    if (times.length - bareTimes.length < PRESSES_A_TURN) continue;
    await page.waitForTimeout(SETTLING_MS);
    for (let turn = 0; turn < PRESSES_A_TURN; turn++) bareTimes.push(...(await press(barePage, '1')));
  }
  await close();
  return Object.entries({ median: 0.5, '95th percentile': 0.95 }).map(([statistic, share]) => ({
    work: `Key press to its frame ${name}, ${statistic}`,
    unit: 'ms',
    value: percentile(times, share),
    baseline: percentile(bareTimes, share),
    aim: 2,
  }));
}

export async function measure() {
  const playOn = (page: Page) => keyToPlayOn(page, 'base:ossuary');
  const terrified = await measureIn('at Dread 90', 'base:ossuary', '.run[data-tier=terrified]', playOn);
  const outnumbered = await measureIn(
    'against four foes',
    'base:ossuary',
    '.foe-figure[data-foe="4"]',
    playOn,
    FOUR_FOES,
  );
  const walking = await measureIn(
    'in the Wilds',
    'base:wilds',
    '.run[data-place=wilds]',
    async (_, count) => ARROWS[Math.floor(count / 5) % 4],
  );
  return [...terrified, ...outnumbered, ...walking];
}
