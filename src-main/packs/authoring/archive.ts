import { zipSync, type Zippable } from 'fflate';
import type { PackReport } from '../report';
import { isZipName } from '../sources/file-names';
import type { PackFile } from '../sources/source';

/** The same files always make the same bytes. A zip keeps local time, so this date is local too. */
const FIXED_DATE = new Date(2000, 0, 1);

/** What goes to players: no clutter, and none of the zips that were made of the pack before. */
export function filesToShare({ files }: PackReport): PackFile[] {
  return files.filter(({ name }) => !isZipName(name));
}

export function zipFiles(files: readonly PackFile[]): Uint8Array {
  const contents: Zippable = Object.fromEntries(files.map((file) => [file.name, file.read()]));
  return zipSync(contents, { mtime: FIXED_DATE });
}
