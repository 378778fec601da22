import { existsSync, renameSync } from 'node:fs';
import path from 'node:path';
import type { Log } from '../services';
import type { Settings, SettingsStore } from './schema';
import { settingsSchema } from './schema';

const FILE_NAME = 'settings';

/** The part of `conf` that is used here. electron-store is built on it, so both write the same file. */
export type OpenSettingsFile = (folder: string, name: string) => { store: Record<string, unknown> };

/** Reads the settings once. Nothing is written, and no folder is made, until one of them changes. */
export function openSettings(folder: string, openFile: OpenSettingsFile, log: Log): SettingsStore {
  const file = path.join(folder, `${FILE_NAME}.json`);
  let settings = settingsSchema.parse({});

  function read(): void {
    let stored: Record<string, unknown> = {};
    try {
      stored = openFile(folder, FILE_NAME).store;
      settings = settingsSchema.parse(stored);
    } catch (cause) {
      moveAside(file, cause, log);
      settings = soundSections(stored);
      write();
    }
  }

  function write(): void {
    try {
      openFile(folder, FILE_NAME).store = settings;
    } catch (cause) {
      log.error(`The settings could not be written to ${file}.`, cause);
    }
  }

  if (existsSync(file)) read();
  return {
    get: (key) => settings[key],
    set: (key, value) => {
      settings = { ...settings, [key]: value };
      write();
    },
  };
}

function moveAside(file: string, cause: unknown, log: Log): void {
  const aside = file.replace(/json$/, 'damaged.json');
  try {
    renameSync(file, aside);
    log.warn(`The settings were damaged, and are kept as ${aside}.`, cause);
  } catch (failure) {
    log.error(`${file} can be neither read nor moved.`, failure);
  }
}

/** A wrong window size should not cost the player their keys and load order. */
function soundSections(stored: Record<string, unknown>): Settings {
  const sections = Object.entries(stored).filter(
    ([key, value]) => settingsSchema.safeParse({ [key]: value }).success,
  );
  return settingsSchema.parse(Object.fromEntries(sections));
}
