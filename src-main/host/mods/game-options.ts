import { type GameOptions, packOf } from '../../packs';
import type { Services } from '../services';

/** Where this installation's content is, and what the player has chosen of it. */
export function gameOptions({
  folders,
  settings,
  steam,
  givenOptions,
}: Services): Omit<GameOptions, 'enabled'> & { enabled: string[] } {
  const { order, disabled, enabled, options, modsOff } = settings.get('packs');
  return {
    configsDir: folders.configs,
    baseDir: folders.content,
    modDirs: folders.mods,
    packPaths: steam.workshopFolders().map((path) => ({ path, origin: 'workshop' })),
    order,
    disabled: modsOff ? 'all' : disabled,
    // Giving an option of a pack that is off by default asks for that pack.
    enabled: [...enabled, ...[...givenOptions.keys()].map(packOf)],
    options: { ...options, ...Object.fromEntries(givenOptions) },
  };
}
