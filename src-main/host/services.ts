import type { Worker, WorkerOptions } from 'node:worker_threads';
import type { AppInfo } from '../../src-shared/channels/platform';
import type { ChangeFeed } from './changes';
import type { Folders } from './folders';
import type { SettingsStore } from './settings/schema';
import type { SteamService } from './steam-service';

export interface Log {
  info: (message: string) => void;
  warn: (message: string, cause?: unknown) => void;
  error: (message: string, cause?: unknown) => void;
}

/** The window or browser tab around the game, and the desktop around that. */
export interface Shell {
  readonly kind: AppInfo['host'];
  /** The system's languages, as tags, the most wanted first. */
  languages: () => readonly string[];
  /** Shows a folder in the system's file manager, creating it first if need be. */
  openFolder: (folder: string) => Promise<void>;
  /** Opens an address in the player's browser. */
  openLink: (url: string) => Promise<void>;
  /** Absent in a browser, where only the page can go full screen. */
  setDisplayMode?: (mode: 'window' | 'fullScreen') => void;
  quit: () => void;
}

/** What `--option` gave, by full id. */
export type GivenOptions = Map<string, string>;

/** What the host and the command line both need from the outside world. */
export interface Services {
  /** The game's version, as in package.json. */
  readonly version: string;
  readonly folders: Folders;
  readonly settings: SettingsStore;
  /** They stand above the settings, until the player sets the option on the Mods screen. */
  readonly givenOptions: GivenOptions;
  readonly log: Log;
  /** Milliseconds since the epoch. */
  readonly clock: () => number;
  readonly steam: SteamService;
  /** The interface's messages, as a gettext template. */
  readonly readInterfaceTemplate: () => Buffer;
  /** Starts a thread that runs `analysis/simulation/worker.ts`. */
  readonly startSimulationWorker: (options?: WorkerOptions) => Worker;
  /** Starts a thread that runs `analysis/solver/worker.ts`. */
  readonly startSolverWorker: () => Worker;
}

export interface HostServices extends Services {
  readonly shell: Shell;
  readonly changes: ChangeFeed;
}
