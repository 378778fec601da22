import type { Page } from '@playwright/test';
import { expect } from '@playwright/test';
import { type Hands, settled } from './hands';

/** Picks from what is on the screen: the first open choice whose id begins as the earliest preference does. */
export type Policy = readonly string[];

const ONWARD = ['extract/', 'strike', 'faceWatcher', 'door/'];
export const LEAVE_AT_THE_FIRST_STAIRS: Policy = ['extract/', 'extract', ...ONWARD];
export const GO_TO_THE_END: Policy = ['descend', ...ONWARD, 'extract'];

export function choice(page: Page, id: string) {
  return page.locator(`[data-choice="${id}"]`);
}

export async function enterCamp(hands: Hands) {
  await hands.press(hands.page.getByRole('button', { name: /^Play/ }));
  await expect(hands.page.getByRole('heading', { level: 1, name: 'Camp' })).toBeVisible();
}

export async function setOut(hands: Hands, dungeonId: string) {
  await enterCamp(hands);
  await hands.press(choice(hands.page, dungeonId));
  await expect(hands.page.getByRole('meter', { name: 'Dread' })).toBeVisible();
}

/** The ids of the choices that can be made now, but for doors that lead back. Null once the run is over. */
function openChoices(page: Page) {
  return page.evaluate(() => {
    if (!document.querySelector('.run')) return null;
    const scope = document.querySelector('dialog[open]') ?? document;
    return [...scope.querySelectorAll<HTMLElement>('[data-choice]:not([aria-disabled])')]
      .filter((button) => !button.textContent.includes('go back'))
      .map((button) => button.dataset.choice!);
  });
}

/** Plays until the run ends, or until `stop` says so. */
export async function delve(hands: Hands, policy: Policy, stop = async () => false) {
  const { page } = hands;
  for (let turn = 0; turn < 400; turn++) {
    await settled(page);
    const ids = await openChoices(page);
    if (!ids || (await stop())) return;
    const [preferred] = policy.flatMap((prefix) => ids.filter((id) => id.startsWith(prefix)));
    await hands.press(choice(page, preferred ?? ids[0]));
  }
  throw new Error('The run did not end.');
}
