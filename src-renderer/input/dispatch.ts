import { flushSync } from 'react-dom';
import type { InputAction } from '../../src-shared/preferences';
import { lastDevice } from './device';
import { operateField } from './fields';
import { cycleSection, focusedElement, focusHome, focusInto, inputScope, moveFocus } from './focus';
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

export const isHoldingInput = typeAhead.isHolding;

/** Holds the player's input until `work` is done. The page says that it is busy meanwhile. */
export async function holdInputDuring<Value>(work: Promise<Value>): Promise<Value> {
  document.body.dataset.busy = '';
  try {
    return await typeAhead.holdDuring(work);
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

function perform(action: InputAction): void {
  const focused = focusedElement();
  if (!focused.dispatchEvent(new ActionEvent(action)) || operateField(focused, action)) return;

  const target = elementFor(action);
  if (target) activate(target);
  else if (isHeading(action)) moveFocus(action);
  else if (action === 'confirm') focused.click();
  else if (action === 'back') stepBack();
  else if (action === 'next' || action === 'previous') cycleSection(action === 'next' ? 1 : -1);
}

/** A control means the same while it is the same element and has gained no warning. */
function submit(aim: () => HTMLElement | null, run: () => void): void {
  const target = aim();
  const warning = target?.dataset.warning;
  typeAhead.submit({
    stillMeant: () => aim() === target && target?.dataset.warning === warning,
    run: () => {
      flushSync(run);
    },
  });
}

export function dispatchAction(action: InputAction): void {
  // An arrow aims at nothing, and Enter at whatever the arrows before it will have reached.
  const before = focusedElement();
  const aim = (): HTMLElement | null =>
    action === 'confirm' ? (before.isConnected ? before : null) : elementFor(action);
  submit(aim, () => {
    perform(action);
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
