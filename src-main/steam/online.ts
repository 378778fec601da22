import { ok } from '../core/foundation';
import type { Log } from '../host/services';
import type { SteamService } from '../host/steam-service';
import { mirrorAchievements } from './achievements';
import type { SteamClient } from './client';
import { createKeyboard } from './keyboard';
import { steamLanguage } from './language';
import { installedItems, watchSubscriptions } from './subscriptions';
import { singleLine, withinBytes } from './text';
import { createWorkshop } from './workshop';

/** Steam drops a longer value. */
const PRESENCE_LIMIT_BYTES = 255;
/** Defined in packaging/steam/rich-presence.vdf. */
const PRESENCE_TOKEN = '#Status';

export function steamOnline(client: SteamClient, appId: number, log: Log): SteamService {
  /** Steam can quit under the game, and no feature may depend on it. */
  function attempt<Value>(what: string, call: () => Value): Value | undefined {
    try {
      return call();
    } catch (cause) {
      log.warn(`Steam's ${what} failed.`, cause);
      return undefined;
    }
  }
  const items = (): ReturnType<typeof installedItems> =>
    attempt('getSubscribedItems', () => installedItems(client)) ?? [];

  return {
    isDeck: client.utils.isSteamRunningOnSteamDeck(),
    accountId: client.localplayer.getSteamId().steamId64.toString(),
    language: attempt('currentGameLanguage', () => steamLanguage(client)),
    workshop: ok(createWorkshop(client, appId)),
    workshopFolders: () => items().map(({ folder }) => folder),
    onWorkshopChange: (listener) => watchSubscriptions(items, listener),
    unlockAchievement: mirrorAchievements(client, log),
    setPresence: (status) => {
      attempt('setRichPresence', () => {
        client.localplayer.setRichPresence('status', withinBytes(singleLine(status), PRESENCE_LIMIT_BYTES));
        client.localplayer.setRichPresence('steam_display', PRESENCE_TOKEN);
      });
    },
    askForText: createKeyboard(client),
  };
}
