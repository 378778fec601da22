import { noteDevice } from './device';
import { dispatchClick, isHoldingInput } from './dispatch';

export function listenToMouse(): void {
  let lastClicked: WeakRef<Element> | undefined;

  function onClick(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (!button || !event.isTrusted) return;
    const repeated = event.detail > 1;
    // The second half of a double click must not land on whatever has taken the first button's place.
    const strayed = repeated && lastClicked?.deref() !== button;
    if (!repeated) lastClicked = new WeakRef(button);
    if (!strayed && !isHoldingInput()) return;

    event.preventDefault();
    event.stopPropagation();
    if (!repeated) dispatchClick(button);
  }

  function onPointer(event: PointerEvent): void {
    if (event.type === 'pointerdown' || event.movementX !== 0 || event.movementY !== 0) noteDevice('mouse');
  }

  window.addEventListener('click', onClick, { capture: true });
  window.addEventListener('pointerdown', onPointer, { capture: true });
  window.addEventListener('pointermove', onPointer, { passive: true });
}
