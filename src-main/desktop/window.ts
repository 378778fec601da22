import { BrowserWindow, screen } from 'electron';
import { channels } from '../../src-shared/channels';
import type { HostServices } from '../host/services';
import { CHANNELS_ARGUMENT } from './channels-argument';
import { placeWindow } from './placement';

export function createWindow(
  services: HostServices,
  files: { preload: string; icon: string },
): BrowserWindow {
  const { settings } = services;
  const saved = settings.get('window');
  const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea);

  const window = new BrowserWindow({
    ...placeWindow(saved, workAreas),
    minWidth: 960,
    minHeight: 600,
    title: 'Dreadward',
    icon: files.icon,
    backgroundColor: '#0c0a12',
    // An explicit false would disable the full-screen button on macOS.
    ...(settings.get('preferences').fullScreen && { fullscreen: true }),
    webPreferences: {
      preload: files.preload,
      additionalArguments: [CHANNELS_ARGUMENT + Object.keys(channels).join(',')],
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (saved?.maximized) window.maximize();

  window.on('close', () => {
    settings.set('window', { ...window.getNormalBounds(), maximized: window.isMaximized() });
  });
  followFullScreen(window, services);
  return window;
}

/** F11 and the window's own button change the same preference as the settings screen does. */
function followFullScreen(window: BrowserWindow, { settings, changes }: HostServices): void {
  function remember(change: { fullScreen: boolean }): void {
    settings.set('preferences', { ...settings.get('preferences'), ...change });
    changes.announce('preferences');
  }
  window.on('enter-full-screen', () => remember({ fullScreen: true }));
  window.on('leave-full-screen', () => remember({ fullScreen: false }));
  window.webContents.on('before-input-event', (event, { type, key, isAutoRepeat }) => {
    if (type !== 'keyDown' || key !== 'F11' || isAutoRepeat) return;
    event.preventDefault();
    window.setFullScreen(!window.isFullScreen());
  });
}
