import type { Sight } from './burst';
import { focusablesIn, focusedElement, inputScope } from './focus';

/** A control means the same while it keeps its key, its warning and its `data-subject`, such as the fight. */
export function meaningOf(control: HTMLElement): string {
  const subject = control.closest<HTMLElement>('[data-subject]')?.dataset.subject;
  return JSON.stringify([control.dataset.action, control.dataset.warning, control.ariaDisabled, subject]);
}

export function lookAtControls(): Sight<HTMLElement> {
  const meanings = new Map(focusablesIn(inputScope()).map((control) => [control, meaningOf(control)]));
  return { meanings, focused: focusedElement() };
}
