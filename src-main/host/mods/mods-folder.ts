import { lstatSync, readdirSync, renameSync } from 'node:fs';
import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { compareIds } from '../../core/foundation';
import type { PackReport } from '../../packs';
import { retryWhileBusy } from '../../saves';
import type { Folders } from '../folders';

/** The loader passes over a name that ends so. */
const BACKUP_ENDING = /(\.\d+)?\.bak$/;

/** A file or folder that was replaced or removed. */
export interface Backup {
  readonly path: string;
  /** What it was called while it was in use. */
  readonly name: string;
  readonly modifiedAt: number;
}

function playersFolders({ mods }: Folders): string[] {
  return mods.filter(({ origin }) => origin === 'user').map(({ path }) => path);
}

/** The file or folder that holds a pack and lies directly in one of the player's mods folders. */
export function containerOf({ path }: PackReport, folders: Folders): string | undefined {
  const folder = playersFolders(folders).find((candidate) => path.startsWith(candidate + sep));
  return folder && join(folder, relative(folder, path).split(sep)[0] ?? '');
}

/** A virus scanner is apt to hold a zip that has just arrived. */
export function move(from: string, to: string): void {
  retryWhileBusy(() => renameSync(from, to));
}

/** Takes a file or folder out of the game. Nothing of the player's is deleted. */
export function setAside(path: string): void {
  move(
    path,
    firstFree((count) => (count === 1 ? `${path}.bak` : `${path}.${count}.bak`)),
  );
}

/** That path if nothing has it, and else `name (2).zip` or the like. */
export function freePath(wanted: string): string {
  const extension = extname(wanted);
  const stem = join(dirname(wanted), basename(wanted, extension));
  return firstFree((count) => (count === 1 ? wanted : `${stem} (${count})${extension}`));
}

function firstFree(candidate: (count: number) => string): string {
  let count = 1;
  while (lstatSync(candidate(count), { throwIfNoEntry: false })) count++;
  return candidate(count);
}

/** By name, and of one name the newest first. */
export function listBackups(folders: Folders): Backup[] {
  return playersFolders(folders)
    .flatMap((folder) => namesIn(folder).map((name) => join(folder, name)))
    .filter((path) => BACKUP_ENDING.test(path))
    .map((path) => ({ path, name: nameBeforeBackup(path), modifiedAt: lstatSync(path).mtimeMs }))
    .sort((a, b) => compareIds(a.name, b.name) || b.modifiedAt - a.modifiedAt);
}

/** A folder's name may itself end in a number, as `sunken-1.0.2` does, so only a file's count is dropped. */
function nameBeforeBackup(path: string): string {
  return lstatSync(path).isFile() ? basename(path).replace(BACKUP_ENDING, '') : basename(path, '.bak');
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // It need not exist, and the loader reports one that cannot be read.
    return [];
  }
}
