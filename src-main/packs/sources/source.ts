import type { ReadableFile } from '../json/read';
import { inMegabytes, LIMITS } from '../limits';
import { FileFault, ProblemLog } from '../problems/problem';
import { listOf, quote } from '../problems/wording';

export const MANIFEST_NAME = 'pack.json';

export type PackOrigin = 'base' | 'shipped' | 'workshop' | 'user';
export type PackForm = 'folder' | 'zip' | 'file';

export interface PackPath {
  readonly path: string;
  readonly origin: PackOrigin;
  /** It was named for checking, rather than found. */
  readonly isAsked?: boolean;
}

export interface PackFile extends ReadableFile {
  /** Its path inside the pack, with forward slashes. */
  readonly name: string;
  /** It is in a zip that does not give its name in UTF-8. */
  readonly isNameMisread?: boolean;
}

/** Something on disk that is, or was meant to be, one pack. */
export interface PackSource extends PackPath {
  readonly form: PackForm;
  /** Its one file is a dungeon's, with no manifest. */
  readonly isLone?: boolean;
  readonly files: readonly PackFile[];
  readonly log: ProblemLog;
}

const CLUTTER =
  /^(\.|~\$|#.*#$|(__MACOSX|Thumbs\.db|desktop\.ini|node_modules)$)|(~|\.(bak|orig|old|tmp|swp|crdownload|part))$/i;

/** What systems, editors and tools leave lying about. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

export function isManifestName(name: string): boolean {
  return name.toLowerCase() === MANIFEST_NAME;
}

export function faultySource(place: PackPath, form: PackForm, cause: unknown): PackSource {
  const log = new ProblemLog();
  log.fault(place.path, cause);
  return { ...place, form, files: [], log };
}

export function noManifest(form: PackForm, names: readonly string[]): FileFault {
  const shown = names.slice(0, 5).map(quote);
  if (names.length > shown.length) shown.push(`${names.length - shown.length} more`);
  const found = names.length > 0 ? `It holds ${listOf(shown, 'and')}` : 'It is empty';
  return new FileFault('not-a-pack', `This ${form} has no ${MANIFEST_NAME}, which a pack needs. ${found}.`);
}

/** Counts files as they are listed, and throws as soon as a pack is past a limit. */
export function packBudget(): (size: number) => void {
  let [files, bytes] = [0, 0];
  return (size) => {
    if (++files > LIMITS.packFiles) throw tooManyFiles();
    if ((bytes += size) > LIMITS.packBytes) {
      throw new FileFault(
        'too-large',
        `Unpacked, this is over the limit of ${inMegabytes(LIMITS.packBytes)}.`,
      );
    }
  };
}

export function tooManyFiles(): FileFault {
  return new FileFault('too-large', `This holds more than the ${LIMITS.packFiles} files that a pack may.`);
}
