import { type Message, msg } from '../../src-shared/words';
import type { Log } from '../host/services';
import type { SteamService } from '../host/steam-service';
import { readAppId } from './app-id';
import type { SteamLibrary } from './client';
import { importLibrary } from './library';
import { steamOffline } from './offline';
import { steamOnline } from './online';

/** Never rejects: whatever stands in the way becomes the reason why the Workshop is off. */
export async function connectSteam(
  configsFolder: string,
  log: Log,
  load = importLibrary,
): Promise<SteamService> {
  const appId = readAppId(configsFolder);
  if (!appId.success) return steamOffline(appId.error);

  function giveUp(reason: Message, cause: unknown): SteamService {
    log.warn(reason.text, cause);
    return steamOffline(reason);
  }

  let library: SteamLibrary;
  try {
    library = await load();
  } catch (cause) {
    return giveUp(msg("Steam's library is not installed, or cannot be loaded on this system."), cause);
  }
  try {
    return steamOnline(library.init(appId.value), appId.value, log);
  } catch (cause) {
    return giveUp(
      msg('Steam is not running, or this account does not own the game. Start Steam, then the game.'),
      cause,
    );
  }
}
