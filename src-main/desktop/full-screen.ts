import type { BrowserWindow, Event, Input } from 'electron';
import type { HostServices } from '../host/services';

/** Keeps the preference true to the window, however the player switches it. */
export function followFullScreen(window: BrowserWindow, { settings, changes }: HostServices): void {
  let lastClose: Event | undefined;

  function remember(): void {
    // Closing or minimising a window can take it out of full screen, which is no choice of the player's.
    const isClosing = lastClose !== undefined && !lastClose.defaultPrevented;
    if (isClosing || window.isMinimized()) return;
    const preferences = settings.get('preferences');
    const fullScreen = window.isFullScreen();
    if (fullScreen === preferences.fullScreen) return;
    settings.set('preferences', { ...preferences, fullScreen });
    changes.announce('preferences');
  }

  // Windows sends these before the change, and where nothing changes. So they only say when to look.
  window.on('enter-full-screen', () => setImmediate(remember));
  window.on('leave-full-screen', () => setImmediate(remember));
  window.on('close', (event) => {
    lastClose = event;
  });
  window.webContents.on('before-input-event', (event, input) => {
    if (!switchesFullScreen(input)) return;
    event.preventDefault();
    if (!input.isAutoRepeat) window.setFullScreen(!window.isFullScreen());
  });
}

function switchesFullScreen({ type, key, alt, control }: Input): boolean {
  // AltGr arrives as Ctrl and Alt together.
  return type === 'keyDown' && (key === 'F11' || (key === 'Enter' && alt && !control));
}
