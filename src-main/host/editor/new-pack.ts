import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeError } from '../../../src-shared/describe-error';
import { msg, phrase } from '../../../src-shared/words';
import type { PackLoad } from '../../packs';
import { freeName, idFrom, packFromTrizbort, type PackFiles, writeNewPack } from '../../packs/authoring';
import { EditRefusal } from '../../packs/editing';
import { move } from '../mods/mods-folder';
import type { Services } from '../services';
import { stagedPath } from './write-changes';

const NO_FOLDER = msg(
  'The game was started without a mods folder of your own, so a new pack has nowhere to go.',
);

export interface NewFolder {
  /** The pack's, and the folder's name. */
  readonly id: string;
  readonly path: string;
}

/** An id that no pack has or is turned off by, and that nothing in the mods folder is called. */
export function freeFolder(name: string, { packs }: PackLoad, { folders, settings }: Services): NewFolder {
  const parent = folders.mods.findLast(({ origin }) => origin === 'user')?.path;
  if (parent === undefined) throw new EditRefusal('NOT_EDITABLE', NO_FOLDER);
  const taken = [...packs.map(({ id }) => id), ...settings.get('packs').disabled];
  const isTaken = (id: string): boolean =>
    taken.includes(id) || lstatSync(join(parent, id), { throwIfNoEntry: false }) !== undefined;
  const id = freeName(idFrom(freeName(name, '', () => false)), '', isTaken);
  return { id, path: join(parent, id) };
}

/** The pack appears whole, or not at all. */
export function writePack({ path }: NewFolder, files: PackFiles): void {
  const staged = stagedPath(path);
  const clear = (): void => rmSync(staged, { recursive: true, force: true });
  clear();
  try {
    writeNewPack(staged, files);
    move(staged, path);
  } finally {
    clear();
  }
}

export function packOfMap(bytes: Buffer, { id }: NewFolder): ReturnType<typeof packFromTrizbort> {
  try {
    return packFromTrizbort(bytes, id);
  } catch (cause) {
    throw new EditRefusal(
      'INVALID_MAP',
      phrase('The map was not imported. {cause}', { cause: describeError(cause) }),
    );
  }
}
