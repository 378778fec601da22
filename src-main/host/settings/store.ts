import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Message, msg, phrase } from '../../../src-shared/words';
import { causeOfDiskError, isDiskError, renameIfPresent, retryWhileBusy } from '../../saves';
import type { Log } from '../services';
import type { Settings, SettingsStore } from './schema';
import { settingsSchema } from './schema';

const FILE_NAME = 'settings';

/** The part of `conf` that is used here. electron-store is built on it, so both write the same file. */
export type OpenSettingsFile = (folder: string, name: string) => { store: Record<string, unknown> };

/**
 * Reads the settings once. Nothing is written, and no folder is made, until one of them changes or the game
 * repairs them: a command that only reads them must not mend damage where no player sees it.
 */
export function openSettings(folder: string, openFile: OpenSettingsFile, log: Log): SettingsStore {
  const file = path.join(folder, `${FILE_NAME}.json`);
  let settings = settingsSchema.parse({});
  let condition: 'sound' | 'damaged' | 'unreadable' = 'sound';
  let notice: Message[] | null = null;

  function read(): void {
    let stored: Record<string, unknown> = {};
    try {
      stored = retryWhileBusy(() => openFile(folder, FILE_NAME).store);
      settings = settingsSchema.parse(stored);
    } catch (cause) {
      log.warn(`${file} could not be opened.`, cause);
      settings = soundSections(stored);
      if (isDiskError(cause))
        leaveAlone(phrase('{file} cannot be read: {cause}.', { file, cause: causeOfDiskError(cause) }));
      else condition = 'damaged';
    }
  }

  function leaveAlone(reason: Message): void {
    condition = 'unreadable';
    notice = [reason, msg('It is left as it is, so changes to the settings last only until you quit.')];
  }

  function keepDamagedFile(): void {
    const keptAt = freeName(folder);
    try {
      renameIfPresent(file, keptAt);
      condition = 'sound';
      notice = [
        phrase(
          'Your settings were damaged, and those that could not be read are back at their defaults. The file is kept as {file}.',
          { file: keptAt },
        ),
      ];
    } catch (cause) {
      leaveAlone(
        phrase('{file} is damaged, and cannot be moved: {cause}.', { file, cause: causeOfDiskError(cause) }),
      );
    }
  }

  function write(): void {
    if (condition === 'damaged') keepDamagedFile();
    if (condition === 'unreadable') return;
    try {
      retryWhileBusy(() => (openFile(folder, FILE_NAME).store = settings));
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
    repair: () => {
      if (condition === 'damaged') write();
      return notice;
    },
  };
}

function freeName(folder: string): string {
  for (let copy = 1; ; copy++) {
    const name = path.join(folder, `${FILE_NAME}.damaged${copy === 1 ? '' : `.${copy}`}.json`);
    if (!existsSync(name)) return name;
  }
}

/** A wrong window size should not cost the player their keys and load order. */
function soundSections(stored: Record<string, unknown>): Settings {
  const sections = Object.entries(stored).filter(
    ([key, value]) => settingsSchema.safeParse({ [key]: value }).success,
  );
  return settingsSchema.parse(Object.fromEntries(sections));
}
