import { lastDevice, noteDevice } from './device';
import { dispatchClick, isHoldingInput } from './dispatch';
import { meaningOf } from './meaning';

const CONTROL_SELECTOR = 'button, a, input, select, textarea, label, summary';

function controlUnder({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(CONTROL_SELECTOR) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The second half of a double click acts only on the control that took the first, while that means the same. */
export function listenToMouse(): void {
  let first: { readonly control: HTMLElement; readonly meaning: string } | null = null;
  let press: 'first' | 'repeated' | 'strayed' = 'first';

  function onMouseDown(event: MouseEvent): void {
    if (event.button !== 0) return;
    const control = controlUnder(event);
    if (event.detail > 1) {
      press = control === first?.control && meaningOf(control) === first.meaning ? 'repeated' : 'strayed';
    } else {
      press = 'first';
      first = control && { control, meaning: meaningOf(control) };
    }
    // It must not take the focus either. Off a control it may still select a word.
    if (press === 'strayed' && control) event.preventDefault();
  }

  function onClick(event: MouseEvent): void {
    if (!event.isTrusted) return;
    const control = controlUnder(event);
    // A screen reader's click has no count, and no press before it.
    const kind = event.detail === 0 ? 'first' : press;
    const isButton = control instanceof HTMLButtonElement;
    const mustWait = isHoldingInput() && (isButton || !control);
    if (kind !== 'strayed' && !mustWait) return;
    swallow(event);
    if (kind === 'first' && isButton) dispatchClick(control);
  }

  /** A click beside a dialog closes it, but not the second half of the double click that opened it. */
  function onCancel(event: Event): void {
    if (press === 'strayed' && lastDevice.get() === 'mouse') swallow(event);
  }

  function onPointer(event: PointerEvent): void {
    if (event.type === 'pointerdown' || event.movementX !== 0 || event.movementY !== 0) noteDevice('mouse');
  }

  window.addEventListener('mousedown', onMouseDown, { capture: true });
  window.addEventListener('click', onClick, { capture: true });
  window.addEventListener('cancel', onCancel, { capture: true });
  window.addEventListener('pointerdown', onPointer, { capture: true });
  window.addEventListener('pointermove', onPointer, { passive: true });
}
