import type { InputAction } from '../../src-shared/preferences';
import { preferences } from '../state/preferences';
import { actionFor } from './bindings';
import { noteDevice } from './device';
import { dispatchAction, endBurst, isHoldingInput } from './dispatch';
import { isTextBox, type TextBox } from './fields';
import { focusedElement } from './focus';
import { isHeading } from './spatial';

/** The browser presses a button on these, whatever Choose is bound to. They go the same way as Choose. */
const BUTTON_KEY = /^(Enter|NumpadEnter|Space)$/;
const FUNCTION_KEY = /^F\d+$/;

/** However keys are bound, in a text box they type, but for Escape and an arrow that has no text left to cross. */
function actionInTextBox(box: TextBox, key: string): InputAction | undefined {
  const isOneLine = box instanceof HTMLInputElement;
  const isAtStart = box.selectionEnd === 0;
  const isAtEnd = box.selectionStart === box.value.length;
  if (key === 'Escape') return 'back';
  if (key === 'ArrowUp' && (isOneLine || isAtStart)) return 'up';
  if (key === 'ArrowDown' && (isOneLine || isAtEnd)) return 'down';
  if (key === 'ArrowLeft' && isAtStart) return 'left';
  if (key === 'ArrowRight' && isAtEnd) return 'right';
  return undefined;
}

function actionOf(key: string): InputAction | undefined {
  const focused = focusedElement();
  if (isTextBox(focused) && !FUNCTION_KEY.test(key)) return actionInTextBox(focused, key);
  const bound = actionFor(key, preferences.get()?.keys ?? {});
  return bound ?? (BUTTON_KEY.test(key) && focused.matches('button, summary') ? 'confirm' : undefined);
}

/** A held key may walk or zoom. It never makes a choice twice, and never runs ahead of the host. */
function mayRepeat(action: InputAction): boolean {
  return (isHeading(action) || action === 'zoomIn' || action === 'zoomOut') && !isHoldingInput();
}

export function listenToKeyboard(): void {
  /** While it is held, it types nothing into a box that its action has opened. */
  let keyThatActed: string | undefined;

  window.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
    noteDevice('keyboard');
    const { code, repeat, timeStamp } = event;
    const action = actionOf(code);
    if (!repeat) keyThatActed = action && code;
    if (action || (code === keyThatActed && !code.startsWith('Arrow'))) event.preventDefault();

    // Enter in a text box submits its form, which must happen once.
    if (event.key === 'Enter' && focusedElement().matches('input') && (repeat || isHoldingInput()))
      event.preventDefault();

    if (action && (!repeat || mayRepeat(action))) dispatchAction(action, timeStamp);
    else if (!action && !repeat) endBurst();
  });
}
