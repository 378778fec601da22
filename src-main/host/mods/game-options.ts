import type { GameOptions } from '../../packs';
import type { Services } from '../services';

/** Where this installation's content is, and what the player has chosen of it. */
export function gameOptions({ folders, settings, steam }: Services): GameOptions {
  const { order, disabled, enabled, modsOff } = settings.get('packs');
  return {
    configsDir: folders.configs,
    baseDir: folders.content,
    modDirs: folders.mods,
    packPaths: steam.workshopFolders().map((path) => ({ path, origin: 'workshop' })),
    order,
    disabled: modsOff ? 'all' : disabled,
    enabled,
  };
}
