import { afterFrame } from '../state/after-frame';
import { createStore } from '../state/store';

/** Whether a command's answer is on its way to the screen. Whatever can wait does so meanwhile. */
export const isHushed = createStore(false);

let unanswered = 0;

function countUnanswered(change: 1 | -1): void {
  unanswered += change;
  isHushed.set(unanswered > 0);
  // Tests and the screenshot script wait on this.
  document.body.toggleAttribute('data-hushed', unanswered > 0);
}

/** Without a graphics card, painting and animation take most of two cores, which the answer would have to share. */
export async function hushDuring(answer: Promise<void>): Promise<void> {
  countUnanswered(1);
  try {
    await answer;
  } finally {
    afterFrame(() => countUnanswered(-1));
  }
}
