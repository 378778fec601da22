import type { Log } from '../host/services';
import type { SteamService } from '../host/steam-service';
import type { SteamClient } from './client';
import { singleLine } from './text';

const RETRY_EVERY_MS = 5000;
/** By now a wrong name is likelier than slow stats. */
const TRIES_BEFORE_WARNING = 12;

/** `base:first_blood` is `FIRST_BLOOD`. Steam knows only the base game's achievements. */
function steamName(id: string): string | undefined {
  return /^base:(.+)$/.exec(singleLine(id))?.[1]?.toUpperCase().replaceAll('-', '_');
}

/**
 * Steam refuses every achievement until the player's stats have arrived, and the library has no event for that.
 * So a refused one is offered again for as long as the game runs.
 */
export function mirrorAchievements(
  { achievement }: SteamClient,
  log: Log,
): SteamService['unlockAchievement'] {
  const offered = new Set<string>();

  function offer(name: string, tries: number): void {
    try {
      if (achievement.isActivated(name) || achievement.activate(name)) return;
      if (tries === TRIES_BEFORE_WARNING) log.warn(`Steam still refuses the achievement ${name}.`);
      setTimeout(offer, RETRY_EVERY_MS, name, tries + 1).unref();
    } catch (cause) {
      log.warn(`Steam could not unlock ${name}.`, cause);
    }
  }

  return (id) => {
    const name = steamName(id);
    if (!name || offered.has(name)) return;
    offered.add(name);
    offer(name, 1);
  };
}
