import { createHash } from 'node:crypto';
import { type Json, MANIFEST_HANDLE } from '../../../src-shared/views/editor';
import { CONTENT_FOLDERS, type ContentKind } from '../../core/content';
import { compareIds } from '../../core/foundation';
import { isObject } from '../json/values';
import { CONTENT_KINDS, TUNING_FOLDER } from '../kinds';
import { LIMITS } from '../limits';
import { formatOfFolder } from '../media';
import { ProblemLog } from '../problems/problem';
import { isJsonName } from '../sources/file-names';
import { isManifestName, type PackFile } from '../sources/source';
import { tooLarge } from './refusal';
import { SourceFile } from './source-file';
import type { JsonText } from './text/json-text';

export type EntryKind = ContentKind | 'tuning' | typeof MANIFEST_HANDLE;
export type Fields = Record<string, Json>;

/** What a step does to one file. A file that is not there has no bytes. */
export interface FileChange {
  readonly name: string;
  readonly before: Buffer | undefined;
  readonly after: Buffer | undefined;
}

export interface SourceEntry {
  readonly file: string;
  /** In the file's list, if the file is one. */
  readonly index: number | undefined;
  readonly handle: string;
  /** As its folder says. */
  readonly kind: EntryKind;
  readonly fields: Fields;
}

/** A pack's files at one moment. */
export interface Snapshot {
  /** The same for the same bytes. */
  readonly revision: string;
  readonly files: readonly PackFile[];
  /** The manifest and the files of entries, by name. One that does not parse is undefined. */
  readonly sources: ReadonlyMap<string, SourceFile | undefined>;
  /** The manifest comes first. */
  readonly entries: readonly SourceEntry[];
}

const entriesBySource = new WeakMap<SourceFile, readonly SourceEntry[]>();

/** Only what has changed since the `earlier` one is parsed again. */
export function takeSnapshot(files: readonly PackFile[], earlier?: Pick<Snapshot, 'sources'>): Snapshot {
  const hash = createHash('sha256');
  const sources = new Map<string, SourceFile | undefined>();
  const entries: SourceEntry[] = [];

  const depthOf = ({ name }: PackFile): number => name.split('/').length;
  for (const file of files.toSorted((a, b) => depthOf(a) - depthOf(b) || compareIds(a.name, b.name))) {
    const kind = kindOfFile(file.name);
    if (!kind) continue;
    const source = readSource(file, earlier?.sources.get(file.name));
    hash.update(`${file.name}\0${source?.bytes.length ?? ''}\0`).update(source?.bytes ?? '');
    sources.set(file.name, source);
    if (!source) continue;
    const own = entriesBySource.get(source) ?? entriesIn(source.open(), file.name, kind);
    entriesBySource.set(source, own);
    for (const entry of own) entries.push(entry);
  }
  return { revision: hash.digest('base64url'), files, sources, entries };
}

/** The snapshot that these changes would lead to. Refuses those after which a file, or the pack, could not be read. */
export function foresee(now: Snapshot, changes: readonly FileChange[]): Snapshot {
  const kept = now.files.filter((file) => !changes.some(({ name }) => name === file.name));
  const written = changes.flatMap(({ name, after }) =>
    after ? { file: name, name, size: after.length, read: () => after } : [],
  );
  const snapshot = takeSnapshot([...kept, ...written], now);
  const bytes = snapshot.files.reduce((sum, { size }) => sum + size, 0);
  const isOverfull = bytes > LIMITS.packBytes || snapshot.files.length > LIMITS.packFiles;
  const faulty = written.find(
    ({ name }) => isOverfull || (snapshot.sources.has(name) && !snapshot.sources.get(name)),
  );
  if (faulty) throw tooLarge(faulty.name);
  return snapshot;
}

export function bytesIn({ sources, files }: Snapshot, name: string): Buffer | undefined {
  return sources.get(name)?.bytes ?? files.find((file) => file.name === name)?.read();
}

function readSource(file: PackFile, known: SourceFile | undefined): SourceFile | undefined {
  // The loader reports a file that cannot be read.
  const bytes =
    file.size > LIMITS.jsonBytes ? undefined : new ProblemLog().attempt(file.file, () => file.read());
  return bytes && (known?.bytes.equals(bytes) ? known : SourceFile.parse(file.name, bytes));
}

function folderOf(name: string): string {
  return name.slice(0, Math.max(0, name.indexOf('/'))).toLowerCase();
}

function kindOfFile(name: string): EntryKind | undefined {
  if (isManifestName(name)) return MANIFEST_HANDLE;
  const folder = isJsonName(name) ? folderOf(name) : undefined;
  return folder === TUNING_FOLDER ? 'tuning' : CONTENT_KINDS.find((kind) => CONTENT_FOLDERS[kind] === folder);
}

export function isMediaName(name: string): boolean {
  return formatOfFolder(folderOf(name))?.usualName.test(name) ?? false;
}

export function isFields(value: Json | undefined): value is Fields {
  return isObject(value);
}

export function textOf(value: Json | undefined): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

/** A handle holds no index where it need not, so that it lasts while other entries come and go. */
export function entriesIn(root: JsonText, file: string, kind: EntryKind): SourceEntry[] {
  const { value } = root;
  if (kind === MANIFEST_HANDLE)
    return isFields(value) ? [{ handle: kind, kind, file, index: undefined, fields: value }] : [];

  const counts = new Map<string, number>();
  return (Array.isArray(value) ? value : [value]).flatMap((fields, place) => {
    if (!isFields(fields)) return [];
    const label = textOf(fields.id) ?? `~${textOf(fields.patch) ?? ''}`;
    const count = counts.get(label) ?? 0;
    counts.set(label, count + 1);
    const handle = `${file}#${label}${count > 0 ? `#${count}` : ''}`;
    return { handle, kind, file, index: Array.isArray(value) ? place : undefined, fields };
  });
}
