import type { Log } from '../host/services';
import { readAppId } from './app-id';
import { importLibrary } from './library';

const STEAM_LIBRARY_FOLDER = /[\\/]steamapps[\\/]common[\\/]/i;

/**
 * Has Steam start its own copy of the game, where that was started past it: Steam syncs the saves only around a
 * launch of its own. Resolves to whether this process must now end. A copy from elsewhere needs no Steam.
 */
export async function restartThroughSteam(configsFolder: string, log: Log): Promise<boolean> {
  const appId = readAppId(configsFolder);
  if (!appId.success || !STEAM_LIBRARY_FOLDER.test(configsFolder)) return false;
  try {
    return (await importLibrary()).restartAppIfNecessary(appId.value);
  } catch (cause) {
    log.warn('Steam could not be asked to start the game.', cause);
    return false;
  }
}

/** For Electron alone, and only before it is ready: this sets switches of Chromium's. */
export async function enableOverlay(log: Log): Promise<void> {
  try {
    (await importLibrary()).electronEnableSteamOverlay();
  } catch (cause) {
    log.warn("Steam's overlay could not be enabled.", cause);
  }
}
