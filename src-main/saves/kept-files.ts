import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { renameIfPresent } from './durable-write';
import type { ReadFault } from './envelope';

/** The folders of `saves/` from which the game never deletes. */
export const DAMAGED_FOLDER = 'damaged';
export const SET_ASIDE_FOLDER = 'set-aside';

/** A file that could not be opened and, if it is damaged, where it is kept. */
export interface SaveFailure extends ReadFault {
  readonly path: string;
  readonly keptAt?: string;
}

/** A name in `folder` for the file at `path`, which no file has yet. */
export function freePath(folder: string, path: string): string {
  for (let copy = 1; ; copy++) {
    const free = join(folder, `${basename(path, '.json')}.${copy}.json`);
    if (!existsSync(free)) return free;
  }
}

export function failureOf(savesFolder: string, path: string, fault: ReadFault): SaveFailure {
  if (fault.kind !== 'damaged') return { ...fault, path };
  return { ...fault, path, keptAt: freePath(join(savesFolder, DAMAGED_FOLDER), path) };
}

export function moveAside({ path, keptAt }: Pick<SaveFailure, 'path' | 'keptAt'>): void {
  if (keptAt === undefined) return;
  mkdirSync(dirname(keptAt), { recursive: true });
  renameIfPresent(path, keptAt);
}

/** Whether the file may be sound, so that nothing may be written over it or in its place. */
export function mustBeLeftAlone({ kind }: ReadFault): boolean {
  return kind === 'newer' || kind === 'unreadable';
}
