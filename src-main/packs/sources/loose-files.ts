import { decodeText } from '../json/decode';
import { LIMITS } from '../limits';
import { ProblemLog, wholeFile } from '../problems/problem';
import { isInContentFolder, isJsonName, isZipName, looksLikeContent } from './file-names';
import { MANIFEST_NAME, type PackFile, type PackSource } from './source';

/** Any of these makes a file that stands alone a dungeon's. */
export const DUNGEON_FIELDS = ['floors', 'floorCount', 'monsterPool', 'bossId', 'extends'];

const DUNGEON_FIELD = new RegExp(`\\b(${DUNGEON_FIELDS.join('|')})\\b`);

/**
 * Adds the lone dungeons among the files that lie in no pack to the packs that were found beside them. The first of
 * them all carries a warning for each other file that looks like content.
 */
export function withLooseFiles(
  packs: readonly PackSource[],
  loose: readonly PackFile[],
  placeOf: (file: PackFile) => Omit<PackSource, 'files' | 'log'>,
): PackSource[] {
  const dungeons = new Set(loose.filter(isLoneDungeon));
  const sources = [
    ...packs,
    ...[...dungeons].map((file) => ({
      ...placeOf(file),
      isLone: true,
      files: [file],
      log: new ProblemLog(),
    })),
  ];
  for (const file of loose.filter((each) => !dungeons.has(each))) {
    const reason = whyUnread(file.name);
    if (reason) sources[0]?.log.warning('ignored-file', reason, wholeFile(file.file));
  }
  return sources;
}

/** By its text and not its value, so that a dungeon with a slip of syntax is told of the slip. */
function isLoneDungeon(file: PackFile): boolean {
  const { name, size } = file;
  // What lies in a content folder belongs to a pack whose manifest is missing.
  if (!isJsonName(name) || !looksLikeContent(name) || isInContentFolder(name)) return false;
  if (size > LIMITS.jsonBytes) return false;
  // One that cannot be read is let in, where its fault is reported.
  return new ProblemLog().attempt(file.file, () => DUNGEON_FIELD.test(decodeText(file.read()))) ?? true;
}

function whyUnread(name: string): string | undefined {
  if (isZipName(name)) return 'A zip inside a zip is not opened. Unpack the outer one.';
  if (!looksLikeContent(name)) return undefined;
  return `This file is not read: it is in no folder with a ${MANIFEST_NAME}, and is no lone dungeon's .json file.`;
}
