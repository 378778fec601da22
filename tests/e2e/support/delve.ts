import type { Page } from '@playwright/test';
import { expect } from '@playwright/test';
import { type Hands, settled } from './hands';

/** Picks from what is on the screen: the first open choice whose id begins as the earliest preference does. */
export type Policy = readonly string[];

const ONWARD = ['extract/', 'base:strike', 'faceWatcher', 'door/'];
export const LEAVE_AT_THE_FIRST_STAIRS: Policy = ['extract/', 'extract', ...ONWARD];
export const GO_TO_THE_END: Policy = ['descend', ...ONWARD, 'extract'];

export function choice(page: Page, id: string) {
  return page.locator(`[data-choice="${id}"]`);
}

export async function enterCamp(hands: Hands) {
  await hands.press(hands.page.getByRole('button', { name: /^Play/ }));
  await expect(hands.page.getByRole('heading', { level: 1, name: 'Camp' })).toBeVisible();
  // A newcomer is shown one dungeon.
  if (await choice(hands.page, 'otherRoads').isVisible()) await hands.press(choice(hands.page, 'otherRoads'));
}

export async function setOut(hands: Hands, dungeonId: string) {
  await enterCamp(hands);
  await hands.press(choice(hands.page, dungeonId));
  await expect(hands.page.getByRole('meter', { name: 'Dread' })).toBeVisible();
}

/** The choices that can be made now. Null once the run is over. */
function openChoices(page: Page) {
  return page.evaluate(() => {
    if (!document.querySelector('.run')) return null;
    const scope = document.querySelector('dialog[open]') ?? document;
    return [...scope.querySelectorAll<HTMLElement>('[data-choice]:not([aria-disabled])')].map((button) => ({
      id: button.dataset.choice!,
      leadsBack: button.textContent.includes('go back'),
    }));
  });
}

/** Plays until the run ends, or until `stop` says so. With no way on, it takes what it has gone longest without. */
export async function delve(hands: Hands, policy: Policy, stop = async () => false) {
  const { page } = hands;
  const made: string[] = [];
  while (made.length < 400) {
    await settled(page);
    const open = await openChoices(page);
    if (!open || (await stop())) return;
    const preferred = policy.flatMap((prefix) =>
      open.filter(({ id, leadsBack }) => id.startsWith(prefix) && !leadsBack),
    );
    const { id } = [
      ...preferred,
      ...open.toSorted((a, b) => made.lastIndexOf(a.id) - made.lastIndexOf(b.id)),
    ][0]!;
    made.push(id);
    await hands.press(choice(page, id));
  }
  throw new Error('The run did not end.');
}
