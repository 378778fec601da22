import { CONTENT_FOLDERS, type ContentKind } from '../core/content';
import { readJson } from './json/read';
import { isList } from './json/values';
import { CONTENT_KINDS, TUNING_FOLDER } from './kinds';
import { LANGUAGE_FOLDER, type LanguageFile, readLanguageFile } from './languages/read';
import { idsWrittenIn, type Pack } from './manifest';
import { formatOfFolder, IMAGE, inspectMedia, type MediaFile, SOUND } from './media';
import { type OptionChoices, type SetOption, setOptions } from './options';
import { wholeFile } from './problems/problem';
import { didYouMean, listOf, quote } from './problems/wording';
import { isJsonName, isNotes, looksLikeContent } from './sources/file-names';
import { isManifestName, type PackFile } from './sources/source';
import { declare, type Declarations } from './statements';

export interface PackContents extends Pack, Declarations {
  /** The ids in files that could not be parsed. */
  readonly lostIds: Set<string>;
  /** Its images and sounds, by path in the pack. */
  readonly media: Map<string, MediaFile>;
  readonly languageFiles: LanguageFile[];
  /** The packs that must load before it, whether it declares them or only names their entries. */
  readonly needs: Set<string>;
  readonly options: readonly SetOption[];
  /** Its options may then have been lost. */
  readonly hasFaultyManifest: boolean;
}

const KIND_BY_FOLDER = new Map<string, ContentKind>(
  CONTENT_KINDS.map((kind) => [CONTENT_FOLDERS[kind], kind]),
);
const FOLDERS = [...KIND_BY_FOLDER.keys()];

export function readContents(pack: Pack, choices: OptionChoices = {}): PackContents {
  const contents: PackContents = {
    ...pack,
    statements: [],
    definitions: new Map(),
    lostIds: new Set(),
    media: new Map(),
    languageFiles: [],
    needs: new Set(pack.manifest.dependencies.keys()),
    options: setOptions(pack.manifest, choices),
    hasFaultyManifest: pack.log.hasErrors,
  };
  if (pack.understanding === 'foreign') return contents;

  const miscased = new Set<string>();
  for (const file of pack.files) {
    if (pack.isLone) readEntries(contents, file, 'dungeon');
    else readFile(contents, file, miscased);
  }
  return contents;
}

function readFile(pack: PackContents, file: PackFile, miscased: Set<string>): void {
  const written = file.name.slice(0, Math.max(0, file.name.indexOf('/')));
  const folder = written.toLowerCase();
  const kind = KIND_BY_FOLDER.get(folder);
  const format = formatOfFolder(folder);
  const warn = (code: 'file-case' | 'ignored-file', message: string): void =>
    pack.log.warning(code, message, wholeFile(file.file));

  if (written !== folder && (kind || format || folder === LANGUAGE_FOLDER) && !miscased.has(written)) {
    miscased.add(written);
    warn('file-case', `Name the folder ${quote(written)} in lower case: "${folder}".`);
  }

  if (format && !isJsonName(file.name)) {
    pack.media.set(folder + file.name.slice(folder.length).normalize(), inspectMedia(file, format, pack.log));
  } else if (folder === LANGUAGE_FOLDER) {
    const language = readLanguageFile(file, pack.files, pack.log);
    if (language) pack.languageFiles.push(language);
  } else if (/\.po$/i.test(file.name)) {
    warn('ignored-file', `This file is not read. Translations go in ${LANGUAGE_FOLDER}/.`);
  } else if ((kind || folder === TUNING_FOLDER) && isJsonName(file.name)) {
    if (!/\.jsonc?$/.test(file.name)) warn('file-case', 'End the name of this file in lower case: ".json".');
    readEntries(pack, file, kind);
  } else if (kind && !isNotes(file.name)) {
    warn(
      'ignored-file',
      `This file is not read. Entries are JSON, in files that end in ".json". Images go in ${IMAGE.folder}/, and recordings in ${SOUND.folder}/.`,
    );
  } else if (looksLikeContent(file.name) && !isManifestName(file.name)) {
    const hint = didYouMean(folder, FOLDERS) || ` Entries go in ${listOf(FOLDERS, 'or')}.`;
    warn('ignored-file', `This file is not read, since it is in no content folder.${hint}`);
  }
}

function readEntries(pack: PackContents, file: PackFile, kind: ContentKind | undefined): void {
  const parsed = readJson(file, pack.log);
  if (!parsed) return;
  const { document, value } = parsed;
  if (value === undefined) idsWrittenIn(document).forEach((id) => pack.lostIds.add(id));
  else if (isList(value))
    value.forEach((entry, index) => declare(pack, entry, { document, path: [index] }, kind));
  else declare(pack, value, { document, path: [] }, kind);
}
