import type { ProblemLog } from '../problems/problem';
import type { PackFile } from '../sources/source';
import type { MediaFormat } from './format';
import { IMAGE } from './image';
import { SOUND } from './sound';

export type { Media, MediaFormat } from './format';
export { IMAGE, SOUND };

export interface MediaFile {
  readonly file: PackFile;
  /** By the folder that it lies in. */
  readonly format: MediaFormat;
  /** Whether its bytes are of that format, whatever its name says. */
  readonly isUsable: boolean;
}

export function formatOfFolder(folder: string): MediaFormat | undefined {
  return [IMAGE, SOUND].find((format) => format.folder === folder);
}

export function inspectMedia(file: PackFile, format: MediaFormat, log: ProblemLog): MediaFile {
  // A file that could not be read is already reported, and need not be again wherever it is named.
  const isUsable =
    format.usualName.test(file.name) && (log.attempt(file.file, () => Boolean(format.read(file))) ?? true);
  return { file, format, isUsable };
}
