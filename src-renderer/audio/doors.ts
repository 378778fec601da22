import { DOOR_SOUNDS, type DoorSound } from '../../src-shared/vocabulary';

/** A door is heard once it has been dwelt on, so that passing over a row of them is no din. */
const DWELL_MS = 250;

function buttonAt(target: EventTarget | null): HTMLElement | null {
  const pointed = target instanceof Element ? target.closest<HTMLElement>('[data-heard], [data-door]') : null;
  const arch = pointed?.dataset.door;
  return arch === undefined ? pointed : document.querySelector(`[data-choice="${CSS.escape(arch)}"]`);
}

/** Calls back with the sound of each door that takes the focus, or whose button or arch the pointer rests on. */
export function onDoorHeard(listener: (sound: DoorSound) => void): void {
  let last: HTMLElement | null = null;
  let timer: number | undefined;

  function point({ target }: Event): void {
    const button = buttonAt(target);
    if (button === last) return;
    last = button;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      const heard = DOOR_SOUNDS.find((each) => each === button?.dataset.heard);
      if (heard && button?.isConnected) listener(heard);
    }, DWELL_MS);
  }

  window.addEventListener('focusin', point);
  window.addEventListener('pointerover', point);
}
