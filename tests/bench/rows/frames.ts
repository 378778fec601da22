import type { Page } from '@playwright/test';
import { keyToPlayOn, sitDown } from '../sitting';
import { percentile } from '../timing';

declare const timedFrames: { waiting: boolean; times: number[] };

const PRESSES = 200;
/** Between presses, as from a brisk player. */
const PAUSE_MS = 120;
const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

const DREADFUL_PACK = {
  'mods/bench/pack.json': { format: 1, id: 'bench', name: 'Bench', version: '1.0.0' },
  'mods/bench/dungeons/dread.json': {
    patch: 'base:ossuary',
    dread: { start: 90, perRoom: 0, perDescent: 0, perTurn: 0 },
  },
};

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

async function framesIn(
  dungeonId: string,
  place: string,
  keyFor: (page: Page, count: number) => Promise<string>,
) {
  const { page, leave } = await sitDown(DREADFUL_PACK);
  await page.evaluate(timeFrames);
  const times: number[] = [];
  for (let count = 0; times.length < PRESSES; count++) {
    if (count > PRESSES * 10) throw new Error(`The keys do not keep a run going in ${dungeonId}.`);
    const counts = await page.locator(place).isVisible();
    const time = await press(page, await (counts ? keyFor(page, count) : keyToPlayOn(page, dungeonId)));
    if (counts) times.push(...time);
  }
  await leave();
  return percentile(times, 0.95);
}

export async function measure() {
  const terrified = await framesIn('base:ossuary', '.run[data-tier=terrified]', (page) =>
    keyToPlayOn(page, 'base:ossuary'),
  );
  const walking = await framesIn(
    'base:wilds',
    '.run[data-place=wilds]',
    async (_, count) => ARROWS[Math.floor(count / 5) % 4],
  );
  return [
    {
      work: 'Key press to painted frame at Dread 90, 95th percentile',
      unit: 'ms',
      value: terrified,
      limit: 50,
    },
    {
      work: 'Key press to painted frame in the Wilds, 95th percentile',
      unit: 'ms',
      value: walking,
      limit: 50,
    },
  ];
}
