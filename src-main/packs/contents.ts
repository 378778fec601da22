import { CONTENT_FOLDERS, localId, type ContentKind } from '../core/content/schemas/fields';
import { ART_FOLDER, inspectImage, type Image } from './art';
import { locateKey, locateValue, type Site } from './json/document';
import { readJson } from './json/read';
import { isList, isObject, type JsonObject } from './json/values';
import { CONTENT_KINDS } from './kinds';
import { idsWrittenIn, type Pack } from './manifest';
import { placeOf, wholeFile } from './problems/problem';
import { didYouMean, listOf, quote } from './problems/wording';
import { isJsonName } from './sources/discover';
import { isManifestName, type PackFile } from './sources/source';

/** One object in a content file: a new entry, or a patch. Linking fills in `kind` and `target`. */
export interface Statement extends Site {
  readonly pack: string;
  readonly fields: JsonObject;
  /** The full id of a new entry. A patch has none. */
  readonly id: string | undefined;
  kind: ContentKind;
  /** The full id of what it extends or patches. */
  target?: string;
  /** The optional dependencies that it names. */
  optionalPacks?: Set<string>;
  /** It cannot be built, for a reason that is reported elsewhere or needs no report. */
  isStranded?: boolean;
}

export interface PackContents extends Pack {
  readonly statements: Statement[];
  /** By bare id. */
  readonly definitions: Map<string, Statement>;
  /** The ids in files that could not be parsed. */
  readonly lostIds: Set<string>;
  /** By path in the pack. */
  readonly images: Map<string, Image>;
  /** The packs that must load before it, whether it declares them or only names their entries. */
  readonly needs: Set<string>;
}

const KIND_BY_FOLDER = new Map<string, ContentKind>(
  CONTENT_KINDS.map((kind) => [CONTENT_FOLDERS[kind], kind]),
);
const FOLDERS = [...KIND_BY_FOLDER.keys()];
const TOOL_FILE = /^(readme|package|package-lock|tsconfig)\.json$|\.schema\.json$/i;
const BARE_ID = /^[a-z0-9_-]{1,100}$/;

export function readContents(pack: Pack): PackContents {
  const contents: PackContents = {
    ...pack,
    statements: [],
    definitions: new Map(),
    lostIds: new Set(),
    images: new Map(),
    needs: new Set(pack.manifest.dependencies.keys()),
  };
  if (pack.understanding === 'foreign') return contents;

  const miscased = new Set<string>();
  for (const file of pack.files) {
    if (pack.form === 'file') readEntries(contents, file, 'dungeon');
    else readFile(contents, file, miscased);
  }
  return contents;
}

function readFile(pack: PackContents, file: PackFile, miscased: Set<string>): void {
  const written = file.name.slice(0, Math.max(0, file.name.indexOf('/')));
  const folder = written.toLowerCase();
  const kind = KIND_BY_FOLDER.get(folder);
  const warn = (code: 'file-case' | 'ignored-file', message: string): void =>
    pack.log.warning(code, message, wholeFile(file.file));

  if (written !== folder && (kind || folder === ART_FOLDER) && !miscased.has(written)) {
    miscased.add(written);
    warn('file-case', `Name the folder ${quote(written)} in lower case: "${folder}".`);
  }

  if (folder === ART_FOLDER) {
    pack.images.set(ART_FOLDER + file.name.slice(folder.length).normalize(), inspectImage(file, pack.log));
  } else if (kind && isJsonName(file.name)) {
    if (!/\.jsonc?$/.test(file.name)) warn('file-case', 'End the name of this file in lower case: ".json".');
    readEntries(pack, file, kind);
  } else if (kind && /\.json[^/]*$/i.test(file.name)) {
    warn('ignored-file', 'This file is not read, since its name does not end in ".json".');
  } else if (isJsonName(file.name) && !isManifestName(file.name) && !TOOL_FILE.test(file.name)) {
    const hint = didYouMean(folder, FOLDERS) || ` Entries go in ${listOf(FOLDERS, 'or')}.`;
    warn('ignored-file', `This file is not read, since it is in no content folder.${hint}`);
  }
}

function readEntries(pack: PackContents, file: PackFile, kind: ContentKind): void {
  const parsed = readJson(file, pack.log);
  if (!parsed) return;
  const { document, value } = parsed;
  if (value === undefined) idsWrittenIn(document).forEach((id) => pack.lostIds.add(id));
  else if (isList(value))
    value.forEach((entry, index) => declare(pack, entry, { document, path: [index] }, kind));
  else declare(pack, value, { document, path: [] }, kind);
}

function declare(pack: PackContents, fields: unknown, site: Site, kind: ContentKind): void {
  const { log, manifest } = pack;
  if (!isObject(fields)) {
    const message = (): string =>
      `An entry cannot be ${quote(fields)}. It is an object, such as {"id": "eel"}.`;
    return log.error('invalid-value', message, () => locateValue(site));
  }

  const isPatch = fields.patch !== undefined;
  for (const key of isPatch ? ['id', 'extends'] : []) {
    const message = `A patch changes an entry and makes none, so it has no "${key}". Keep one of the two.`;
    if (fields[key] !== undefined) log.error('invalid-value', message, () => locateKey(site, key));
  }

  const bareId = isPatch ? undefined : ownId(pack, fields, site);
  if (!isPatch && bareId === undefined) return;
  const id = bareId && `${manifest.id}:${bareId}`;
  const statement: Statement = {
    document: site.document,
    path: site.path,
    pack: manifest.id,
    fields,
    id,
    kind,
  };
  const first = bareId && pack.definitions.get(bareId);
  if (first) {
    const message = (): string =>
      `This pack already has a "${bareId}", at ${placeOf(locateValue(first, 'id'))}.`;
    return log.error('duplicate-id', message, () => locateValue(site, 'id'));
  }

  pack.statements.push(statement);
  if (bareId === undefined) return;
  fields.id = id;
  pack.definitions.set(bareId, statement);
}

function ownId({ manifest, log }: PackContents, fields: JsonObject, site: Site): string | undefined {
  const { id } = fields;
  if (typeof id === 'string' && BARE_ID.test(id)) return id;

  const prefix = `${manifest.id}:`;
  const bare =
    typeof id === 'string' && id.startsWith(prefix) && localId.safeParse(id.slice(prefix.length)).data;
  if (bare) return bare;

  if (id === undefined) {
    const slip = Object.keys(fields).find((key) => didYouMean(key, ['id', 'patch']));
    const message = 'An entry has an "id", or else a "patch" that names the entry to change.';
    if (slip === undefined) log.error('missing-field', message, () => locateValue(site));
    else
      log.error(
        'unknown-field',
        `There is no field ${quote(slip)}.${didYouMean(slip, ['id', 'patch'])}`,
        () => locateKey(site, slip),
      );
  } else {
    const isForeign = typeof id === 'string' && id.includes(':');
    const rule = isForeign
      ? `To change another pack's entry, write "patch": ${quote(id)}.`
      : 'An id is made of a-z, 0-9, _ and -, such as "cave_eel".';
    log.error('invalid-value', `"id" cannot be ${quote(id)}. ${rule}`, () => locateValue(site, 'id'));
  }
  return undefined;
}
