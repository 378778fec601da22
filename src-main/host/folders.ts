import { homedir } from 'node:os';
import path from 'node:path';

export interface ModsFolder {
  readonly path: string;
  readonly origin: 'shipped' | 'user';
}

/** Every place that the game reads or writes, as absolute paths. */
export interface Folders {
  /** The base pack. */
  readonly content: string;
  readonly configs: string;
  /** The folders that hold packs: the shipped one and the player's, or else those named by `--mods`. */
  readonly mods: readonly ModsFolder[];
  /** The one among `mods` into which a pack is installed. It may not exist yet. */
  readonly installedMods: string;
  readonly data: string;
  readonly logs: string;
}

export interface FolderChoices {
  readonly data?: string;
  readonly mods?: readonly string[];
}

/** `resources` is the folder that holds the shipped `content/`, `mods/` and `configs/`. */
export function resolveFolders(resources: string, choices: FolderChoices): Folders {
  const data = path.resolve(choices.data ?? defaultDataFolder());
  const playerMods = path.join(data, 'mods');
  const shippedMods = path.resolve(resources, 'mods');
  // The game's own folder stays its own when it is named, or the examples that are off by default would all come on.
  const mods = (choices.mods?.map((folder) => path.resolve(folder)) ?? [shippedMods, playerMods]).map(
    (folder): ModsFolder => ({ path: folder, origin: folder === shippedMods ? 'shipped' : 'user' }),
  );
  return {
    content: path.join(resources, 'content'),
    configs: path.join(resources, 'configs'),
    mods,
    installedMods: mods.at(-1)?.path ?? playerMods,
    data,
    logs: path.join(data, 'logs'),
  };
}

/** The folder that Electron would choose, so that the window, the browser and the command line share it. */
function defaultDataFolder(): string {
  return path.join(applicationDataFolder(), 'Dreadward');
}

function applicationDataFolder(): string {
  if (process.platform === 'darwin') return path.join(homedir(), 'Library', 'Application Support');
  const [configured, usual] =
    process.platform === 'win32'
      ? [process.env.APPDATA, 'AppData/Roaming']
      : [process.env.XDG_CONFIG_HOME, '.config'];
  return configured && path.isAbsolute(configured) ? configured : path.join(homedir(), usual);
}
