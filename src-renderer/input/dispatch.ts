import { flushSync } from 'react-dom';
import type { InputAction } from '../../src-shared/preferences';
import { createBurstGuard } from './burst';
import { lastDevice } from './device';
import { operateField } from './fields';
import {
  cycleSection,
  focusedElement,
  focusFirstInside,
  focusHome,
  focusInto,
  inputScope,
  moveFocus,
} from './focus';
import { lookAtControls, meaningOf } from './meaning';
import { isHeading } from './spatial';
import { createTypeAhead } from './type-ahead';

/** Bubbles from the focused element, and is cancelled by whatever takes the action for itself. */
export class ActionEvent extends Event {
  static readonly type = 'inputaction';

  constructor(readonly action: InputAction) {
    super(ActionEvent.type, { bubbles: true, cancelable: true });
  }
}

const typeAhead = createTypeAhead();
const burst = createBurstGuard(lookAtControls);

export const isHoldingInput = typeAhead.isHolding;

/** Any key that neither chooses nor steers shows that the hand has moved on. */
export const endBurst = burst.end;

/** Holds the player's input until `work` is done. The page says that it is busy meanwhile. */
export async function holdInputDuring<Value>(work: Promise<Value>): Promise<Value> {
  document.body.dataset.busy = '';
  burst.noteCommand(performance.now());
  try {
    return await typeAhead.holdDuring(work.finally(() => burst.prolong(performance.now())));
  } finally {
    if (!typeAhead.isHolding()) delete document.body.dataset.busy;
  }
}

function elementFor(action: InputAction): HTMLElement | null {
  return inputScope().querySelector<HTMLElement>(`[data-action~="${action}"]`);
}

function activate(element: HTMLElement): void {
  if (element instanceof HTMLButtonElement) element.click();
  else if (element.contains(focusedElement())) focusHome();
  else focusInto(element);
}

/** On a screen with no way back, this leaves the side panel; from the main one, Escape pauses. */
function stepBack(): void {
  if (focusedElement().closest('aside')) focusHome();
  else if (lastDevice.get() !== 'gamepad') elementFor('menu')?.click();
}

/** Choosing a panel that takes focus itself, to be scrolled, leads to the controls inside it. */
function choose(focused: HTMLElement): void {
  if (!focusFirstInside(focused)) focused.click();
}

function perform(action: InputAction): void {
  const focused = focusedElement();
  if (!focused.dispatchEvent(new ActionEvent(action)) || operateField(focused, action)) return;

  const target = elementFor(action);
  if (target) activate(target);
  else if (isHeading(action)) moveFocus(action);
  else if (action === 'confirm') choose(focused);
  else if (action === 'back') stepBack();
  else if (action === 'next' || action === 'previous') cycleSection(action === 'next' ? 1 : -1);
}

function submit(aim: () => HTMLElement | null, run: () => void): void {
  const target = aim();
  const meaning = target && meaningOf(target);
  typeAhead.submit({
    stillMeant: () => aim() === target && (target && meaningOf(target)) === meaning,
    run: () => {
      flushSync(run);
    },
  });
}

/** Only a press that chooses or walks can do harm on a screen that it was not meant for. */
function mayAct(action: InputAction, at: number): boolean {
  const focused = focusedElement();
  if (action === 'confirm') return burst.admit({ at, target: focused, aim: 'focus' });
  if (isHeading(action)) {
    return !focused.matches('[data-walks]') || burst.admit({ at, target: focused, aim: 'control' });
  }
  const isChoice = action.startsWith('choice');
  const target = isChoice ? elementFor(action) : null;
  if (target) return burst.admit({ at, target, aim: 'control' });
  // Aiming is part of a row of blows, and must not free its last one to land on the next screen.
  if (isChoice || action === 'aimPrevious' || action === 'aimNext') burst.notePress(at);
  else burst.end();
  return true;
}

/** `at` is when the press was made, by `performance.now()`: a busy page hears of it later. */
export function dispatchAction(action: InputAction, at: number): void {
  // An arrow aims at nothing, and Enter at whatever the arrows before it will have reached.
  const before = focusedElement();
  const aim = (): HTMLElement | null =>
    action === 'confirm' ? (before.isConnected ? before : null) : elementFor(action);
  submit(aim, () => {
    if (mayAct(action, at)) perform(action);
  });
}

export function dispatchClick(button: HTMLElement): void {
  submit(
    () => (button.isConnected ? button : null),
    () => {
      button.click();
    },
  );
}
