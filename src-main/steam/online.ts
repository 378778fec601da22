import { ok } from '../core/foundation/result';
import type { Log } from '../host/services';
import type { SteamService } from '../host/steam-service';
import type { SteamClient } from './client';
import { createKeyboard } from './keyboard';
import { installedItems, watchSubscriptions } from './subscriptions';
import { createWorkshop } from './workshop';

/** Steam drops a value of 256 bytes or more, and a character can take four. */
const LONGEST_PRESENCE = 63;
/** Defined in packaging/steam/rich-presence.vdf. */
const PRESENCE_TOKEN = '#Status';

/** `base:first_blood` is `FIRST_BLOOD`. Steam knows only the base game's achievements. */
function steamAchievementName(id: string): string | undefined {
  return /^base:(.+)$/.exec(id)?.[1]?.toUpperCase().replaceAll('-', '_');
}

export function steamOnline(client: SteamClient, appId: number, log: Log): SteamService {
  /** Steam can quit under the game, and no feature may depend on it. */
  function attempt<Value>(what: string, call: () => Value): Value | undefined {
    try {
      return call();
    } catch (cause) {
      log.warn(`Steam could not ${what}.`, cause);
      return undefined;
    }
  }
  const items = (): ReturnType<typeof installedItems> =>
    attempt('list the subscribed items', () => installedItems(client)) ?? [];

  return {
    workshop: ok(createWorkshop(client, appId)),
    workshopFolders: () => items().map(({ folder }) => folder),
    onWorkshopChange: (listener) => watchSubscriptions(items, listener),
    unlockAchievement: (id) => {
      const name = steamAchievementName(id);
      attempt(`unlock ${id}`, () => {
        if (!name || client.achievement.isActivated(name)) return;
        if (!client.achievement.activate(name)) throw new Error(`It refused the name ${name}.`);
      });
    },
    setPresence: (status) => {
      attempt('set the rich presence', () => {
        client.localplayer.setRichPresence('status', Array.from(status).slice(0, LONGEST_PRESENCE).join(''));
        client.localplayer.setRichPresence('steam_display', PRESENCE_TOKEN);
      });
    },
    askForText: createKeyboard(client),
  };
}
