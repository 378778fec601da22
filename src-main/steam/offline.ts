import { err, type Reason } from '../core/foundation';
import type { SteamService } from '../host/steam-service';

const nothing = (): void => undefined;

/** Stands in for Steam where there is none. `reason` is shown to the player. */
export function steamOffline(reason: Reason): SteamService {
  return {
    isDeck: false,
    accountId: null,
    language: undefined,
    workshop: err(reason),
    workshopFolders: () => [],
    onWorkshopChange: () => nothing,
    unlockAchievement: nothing,
    setPresence: nothing,
    askForText: () => Promise.resolve({ kind: 'unavailable' }),
  };
}
