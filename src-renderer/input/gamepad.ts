import { noteDevice } from './device';
import { dispatchAction, isHoldingInput } from './dispatch';
import { focusedElement, scrollingAncestors } from './focus';
import { createPadReader } from './pad-reader';

const POLL_MS = 12;
const SEARCH_MS = 500;
const SCROLL_DEAD_ZONE = 0.25;
const SCROLL_PIXELS = 14;

function scrollByRightStick(pad: Gamepad): void {
  const tilt = pad.axes[3] ?? 0;
  if (Math.abs(tilt) < SCROLL_DEAD_ZONE) return;
  scrollingAncestors(focusedElement())[0]?.scrollBy(0, tilt * SCROLL_PIXELS);
}

export function listenToGamepads(): void {
  const readPresses = createPadReader();
  let timer = 0;

  function poll(): void {
    const pads = document.hidden ? [] : navigator.getGamepads().filter((pad) => pad !== null);
    clearTimeout(timer);
    timer = window.setTimeout(poll, pads.length > 0 ? POLL_MS : SEARCH_MS);
    pads.forEach(scrollByRightStick);
    for (const { action, repeat } of readPresses(pads, performance.now())) {
      noteDevice('gamepad');
      if (!repeat || !isHoldingInput()) dispatchAction(action);
    }
  }

  window.addEventListener('gamepadconnected', poll);
  timer = window.setTimeout(poll, SEARCH_MS);
}
