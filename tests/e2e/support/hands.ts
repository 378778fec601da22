import type { Locator, Page } from '@playwright/test';
import { expect } from '@playwright/test';
import { BURST_GAP_MS } from '../../../src-renderer/input/burst';

/** One way of playing. Each uses its own device and nothing else. */
export interface Hands {
  readonly page: Page;
  press(button: Locator): Promise<void>;
}

type Heading = 'up' | 'down' | 'left' | 'right';

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const PAD_BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  RT: 7,
  View: 8,
  Start: 9,
  LS: 10,
  RS: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** Resolves once the host has answered everything that was asked of it. */
export async function settled(page: Page) {
  await page.waitForFunction(() => !document.body.matches('[data-busy]'), null, {
    polling: 5,
  });
}

/** Stops for as long as a player takes to see that the screen has changed. */
export async function lookUp(page: Page) {
  await settled(page);
  await page.waitForTimeout(BURST_GAP_MS + 20);
}

/** A key that does nothing ends a row of quick presses, which spares a test the wait of `lookUp`. */
export async function pressAfresh(page: Page, key: string) {
  await settled(page);
  await page.keyboard.press('F8');
  await page.keyboard.press(key);
}

/** Taps keys at a person's pace. Each press is stamped with its moment, so a busy machine cannot stretch a gap. */
export async function tapAlong(page: Page, codes: string[], gapMs: number) {
  await lookUp(page);
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [index, code] of codes.entries()) {
    const at = start + index * gapMs;
    await page.waitForTimeout(Math.max(0, at - Date.now()));
    for (const type of ['keyDown', 'keyUp'] as const) {
      await devtools.send('Input.dispatchKeyEvent', { type, code, timestamp: at / 1000 });
    }
  }
  await settled(page);
}

/** Clicks a door on its arch, and anything else on its button. */
export function mouse(page: Page): Hands {
  return {
    page,
    async press(button) {
      const arch = page.locator(`[data-door="${await button.getAttribute('data-choice')}"]`);
      await ((await arch.count()) > 0 ? arch : button).click();
    },
  };
}

export function numberKeys(page: Page): Hands {
  return {
    page,
    async press(button) {
      await pressAfresh(page, (await button.getAttribute('aria-keyshortcuts')) ?? '');
    },
  };
}

/** Steps toward a control as a player would: to its row, and then along it. */
async function steerTo(button: Locator, step: (heading: Heading) => Promise<void>) {
  for (let presses = 0; presses < 30; presses++) {
    const heading = await button.evaluate((target) => {
      if (target === document.activeElement) return null;
      const [to, from] = [target.getBoundingClientRect(), document.activeElement!.getBoundingClientRect()];
      if (to.top >= from.bottom) return 'down';
      if (to.bottom <= from.top) return 'up';
      return to.left > from.left ? 'right' : 'left';
    });
    if (!heading) break;
    await step(heading);
  }
  await expect(button).toBeFocused();
}

export function arrowKeys(page: Page): Hands {
  return {
    page,
    async press(button) {
      await steerTo(button, (heading) => page.keyboard.press(ARROWS[heading]));
      await pressAfresh(page, 'Enter');
    },
  };
}

/** Plugs in a pad that the page reads through the Gamepad API. Each tap is held for one reading. */
export async function gamepad(page: Page, mapping = 'standard') {
  const taps = await page.evaluateHandle((layout) => {
    const script: { button: number; done?: () => void }[] = [];
    navigator.getGamepads = () => {
      const now = script.shift();
      now?.done?.();
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === now?.button }));
      return [{ id: 'Test Pad 2.0', mapping: layout, buttons, axes: [0, 0, 0, 0] } as any];
    };
    window.dispatchEvent(new Event('gamepadconnected'));
    return script;
  }, mapping);

  const tap = (name: keyof typeof PAD_BUTTONS) =>
    taps.evaluate(
      (script, button) => new Promise<void>((done) => script.push({ button }, { button: -1, done })),
      PAD_BUTTONS[name],
    );

  return {
    page,
    tap,
    async press(button: Locator) {
      await steerTo(button, tap);
      await lookUp(page);
      await tap('A');
    },
  };
}
