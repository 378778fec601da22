import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { version } from '../../package.json';
import type { Folders } from './folders';
import { openLog } from './log';
import type { Services } from './services';
import type { OpenSettingsFile } from './settings/store';
import { openSettings } from './settings/store';
import type { SteamService } from './steam-service';

export const GAME_VERSION: string = version;

/** Where this copy of the game lies: a checkout, an npm install, or a packaged app. */
export interface Installation {
  /** Holds `content/`, `mods/`, `configs/` and `out/worker/`. In a packaged app it is outside the asar. */
  readonly resources: string;
  readonly rendererFolder: string;
  /** The interface's messages, as a gettext template. */
  readonly interfaceTemplate: string;
  readonly openSettingsFile: OpenSettingsFile;
}

export function createServices(installation: Installation, folders: Folders, steam: SteamService): Services {
  const log = openLog(folders.logs);
  const workers = path.join(installation.resources, 'out', 'worker');
  return {
    version: GAME_VERSION,
    folders,
    log,
    settings: openSettings(folders.data, installation.openSettingsFile, log),
    givenOptions: new Map(),
    clock: Date.now,
    steam,
    readInterfaceTemplate: () => readFileSync(installation.interfaceTemplate),
    startSimulationWorker: (options) => new Worker(path.join(workers, 'simulation.mjs'), options),
    startSolverWorker: () => new Worker(path.join(workers, 'solver.mjs')),
  };
}
