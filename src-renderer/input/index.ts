import { noteDevice } from './device';
import { keepFocusOnScreen } from './focus';
import { listenToGamepads } from './gamepad';
import { followKeyboardLayout } from './key-names';
import { listenToKeyboard } from './keyboard';
import { listenToMouse } from './mouse';

/** Makes every screen of ordinary focusable elements playable by keys, mouse and gamepad. */
export function startInput(): void {
  noteDevice('keyboard');
  listenToKeyboard();
  followKeyboardLayout();
  listenToMouse();
  listenToGamepads();
  keepFocusOnScreen();
}
