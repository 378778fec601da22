import type { InputAction } from '../../src-shared/preferences';
import { preferences } from '../state/preferences';
import { actionFor } from './bindings';
import { noteDevice } from './device';
import { dispatchAction, isHoldingInput } from './dispatch';
import { isTextBox, type TextBox } from './fields';
import { focusedElement } from './focus';
import { isHeading } from './spatial';

/** In a text box keys type, but for Escape and an arrow that has no text left to cross. */
function leavesTextBox(box: TextBox, key: string): boolean {
  const singleLine = box instanceof HTMLInputElement;
  const atStart = box.selectionEnd === 0;
  const atEnd = box.selectionStart === box.value.length;
  const leaves: Record<string, boolean> = {
    Escape: true,
    ArrowUp: singleLine || atStart,
    ArrowDown: singleLine || atEnd,
    ArrowLeft: atStart,
    ArrowRight: atEnd,
  };
  return leaves[key] ?? false;
}

/** A held key may walk or zoom. It never makes a choice twice, and never runs ahead of the host. */
function mayRepeat(action: InputAction): boolean {
  return (isHeading(action) || action === 'zoomIn' || action === 'zoomOut') && !isHoldingInput();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
  noteDevice('keyboard');
  const action = actionFor(event.code, preferences.get()?.keys ?? {});
  const focused = focusedElement();
  if (!action || (isTextBox(focused) && !leavesTextBox(focused, event.code))) return;
  if (focused instanceof HTMLSelectElement && action === 'confirm') return;

  event.preventDefault();
  if (!event.repeat || mayRepeat(action)) dispatchAction(action);
}

export function listenToKeyboard(): void {
  window.addEventListener('keydown', onKeyDown);
}
