import { t } from '../../src-shared/words';
import { preferences } from '../state/preferences';
import { createStore } from '../state/store';
import { showToast } from '../state/toasts';
import { noteDevice } from './device';
import { dispatchAction, isHoldingInput } from './dispatch';
import { focusedElement, scrollingAncestors } from './focus';
import { padKindOf, STANDARD_PAD } from './pad-bindings';
import { createPadReader, type PadPress } from './pad-reader';

const POLL_MS = 12;
const SEARCH_MS = 500;
const SCROLL_DEAD_ZONE = 0.25;
const SCROLL_PIXELS = 14;

/** The kind of the pad that was last pressed, whose buttons the prompts and the settings show. */
export const padInUse = createStore(STANDARD_PAD);

/** While it is set, it gets each press in place of the game. */
export const padCapture = createStore<((press: PadPress) => void) | null>(null);

function scrollByRightStick(pad: Gamepad): void {
  const tilt = pad.axes[3] ?? 0;
  if (padKindOf(pad) !== STANDARD_PAD || Math.abs(tilt) < SCROLL_DEAD_ZONE) return;
  scrollingAncestors(focusedElement())[0]?.scrollBy(0, tilt * SCROLL_PIXELS);
}

function onPress(press: PadPress, now: number): void {
  const { kind, control, action, repeat } = press;
  // An unknown pad's trigger may rest at one end of an axis, which is no sign of a hand.
  const isButton = control.startsWith('b');
  if (action || isButton) padInUse.set(kind);
  const capture = padCapture.get();
  if (capture) {
    if (!repeat) capture(press);
  } else if (action) {
    noteDevice('gamepad');
    if (!repeat || !isHoldingInput()) dispatchAction(action, now);
  } else if (isButton && kind !== STANDARD_PAD && !preferences.get()?.padButtons[kind]) {
    showToast('info', t('The game does not know this gamepad’s buttons. Bind them in Settings.'));
  }
}

export function listenToGamepads(): void {
  const readPresses = createPadReader(() => preferences.get()?.padButtons ?? {});
  let timer = 0;

  function poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    clearTimeout(timer);
    timer = window.setTimeout(poll, pads.length > 0 ? POLL_MS : SEARCH_MS);
    const now = performance.now();
    // Read even without the focus, so that a button that is down as the window comes back is no new press.
    const presses = readPresses(pads, now);
    if (!document.hasFocus()) return;
    pads.forEach(scrollByRightStick);
    for (const press of presses) onPress(press, now);
  }

  window.addEventListener('gamepadconnected', poll);
  timer = window.setTimeout(poll, SEARCH_MS);
}
