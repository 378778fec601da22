import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { renameIfPresent } from './durable-write';
import type { ReadFault } from './envelope';
import type { SaveFailure } from './notices';

export const DAMAGED_FOLDER = 'damaged';

/** Names a file that could not be opened and, if it is damaged, a free place to keep it. */
export function failureOf(savesFolder: string, path: string, fault: ReadFault): SaveFailure {
  if (fault.kind !== 'damaged') return { ...fault, path };
  for (let copy = 1; ; copy++) {
    const keptAt = join(savesFolder, DAMAGED_FOLDER, `${basename(path, '.json')}.${copy}.json`);
    if (!existsSync(keptAt)) return { ...fault, path, keptAt };
  }
}

export function moveAside({ path, keptAt }: SaveFailure): void {
  if (keptAt === undefined) return;
  mkdirSync(dirname(keptAt), { recursive: true });
  renameIfPresent(path, keptAt);
}

/** Whether the file may be sound, so that nothing may be written over it or in its place. */
export function mustBeLeftAlone({ kind }: ReadFault): boolean {
  return kind === 'newer' || kind === 'unreadable';
}
