import { BrowserWindow, screen } from 'electron';
import { channels } from '../../src-shared/channels';
import type { HostServices } from '../host/services';
import type { SettingsStore } from '../host/settings/schema';
import { CHANNELS_ARGUMENT } from './channels-argument';
import { followFullScreen } from './full-screen';
import { placeWindow } from './placement';

export function createWindow(
  services: HostServices,
  files: { preload: string; icon: string },
): BrowserWindow {
  const { settings, steam } = services;
  // Steam sets the variable for a game that was added by hand, too, which has no App ID to ask with.
  if (steam.isDeck || process.env.SteamDeck === '1') {
    settings.set('preferences', { ...settings.get('preferences'), fullScreen: true });
  }
  const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea);

  const window = new BrowserWindow({
    ...placeWindow(settings.get('window'), workAreas),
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
  // The page's title could come to hold a pack's text.
  window.on('page-title-updated', (event) => event.preventDefault());
  keepPlacement(window, settings);
  followFullScreen(window, services);
  return window;
}

/** A window is never maximised and full screen at once, so the first waits for the second to end. */
function keepPlacement(window: BrowserWindow, settings: SettingsStore): void {
  let maximized = settings.get('window')?.maximized ?? false;
  const isWindowed = (): boolean => !window.isFullScreen() && !window.isMinimized();
  const restore = (): void => {
    if (maximized && !window.isDestroyed() && isWindowed()) window.maximize();
  };
  const remember = (): void => {
    if (isWindowed()) maximized = window.isMaximized();
  };

  if (settings.get('preferences').fullScreen) window.once('leave-full-screen', () => setImmediate(restore));
  else restore();
  window.on('maximize', remember);
  window.on('unmaximize', remember);
  window.on('close', () => {
    remember();
    settings.set('window', { ...window.getNormalBounds(), maximized });
  });
}
