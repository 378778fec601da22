import type { platformChannels } from '../../src-shared/channels/platform';
import { ok } from '../core/foundation';
import type { HandlersFor } from './handlers';
import type { PlayerLanguage } from './languages';
import type { HostServices } from './services';

const LONGEST_LOGGED_ERROR = 8000;

export function createPlatformHandlers(
  services: HostServices,
  language: () => PlayerLanguage,
): HandlersFor<typeof platformChannels> {
  const { version, folders, settings, shell, changes, log } = services;
  return {
    getAppInfo: () => ok({ version, host: shell.kind, dataFolder: folders.data, logFolder: folders.logs }),
    getLanguage: () => ok(language().view),
    getPreferences: () => ok(settings.get('preferences')),
    setPreferences: (preferences) => {
      const before = settings.get('preferences');
      settings.set('preferences', preferences);
      if (preferences.language !== before.language) {
        changes.announce('language');
        changes.announce('game');
      }
      if (preferences.fullScreen !== before.fullScreen)
        shell.setDisplayMode?.(preferences.fullScreen ? 'fullScreen' : 'window');
      return ok(preferences);
    },
    awaitChanges: async (seen) => ok(await changes.after(seen)),
    openLogFolder: async () => {
      await shell.openFolder(folders.logs);
      return ok(null);
    },
    logRendererError: ({ message }) => {
      log.error(`In the page: ${message.slice(0, LONGEST_LOGGED_ERROR)}`);
      return ok(null);
    },
  };
}
