import { type Json, MANIFEST_HANDLE } from '../../../src-shared/views/editor';
import { msg } from '../../../src-shared/words';
import { MANIFEST_NAME } from '../sources/source';
import { brokenFile, EditRefusal, tooLarge } from './refusal';
import {
  bytesIn,
  entriesIn,
  type FileChange,
  type EntryKind,
  type Fields,
  isFields,
  type Snapshot,
} from './snapshot';
import { SourceFile } from './source-file';
import type { JsonText } from './text/json-text';
import { printFile } from './text/print';

export interface OpenEntry {
  readonly kind: EntryKind;
  readonly file: string;
  readonly node: JsonText;
}

interface OpenFile {
  readonly source: SourceFile;
  readonly root: JsonText;
}

const NO_ENTRY = msg('That entry is no longer in the pack.');

export function fieldsOf({ node: { value } }: OpenEntry): Fields {
  return isFields(value) ? value : {};
}

/** The edits of one step, held in memory until all of them are made. */
export class Workspace {
  /** In the order in which they were first touched, which is the order in which they are written. */
  readonly #files = new Map<string, OpenFile | Buffer | undefined>();
  readonly #entries = new Map<string, OpenEntry>();
  readonly #deleted = new Set<string>();
  readonly #added: OpenEntry[] = [];

  constructor(readonly snapshot: Snapshot) {}

  /** The entries that this step has made. */
  get added(): readonly OpenEntry[] {
    return this.#added;
  }

  /** By the handle that it had when the step began. */
  find(handle: string): OpenEntry | undefined {
    const file = this.snapshot.entries.find((entry) => entry.handle === handle)?.file;
    const source = file === undefined ? undefined : this.snapshot.sources.get(file);
    if (file !== undefined && source && !this.#files.has(file)) {
      const root = source.open();
      this.#files.set(file, { source, root });
      for (const { handle: each, kind, index } of this.snapshot.entries.filter((one) => one.file === file)) {
        const node = index === undefined ? root : root.child(index);
        if (node) this.#entries.set(each, { kind, file, node });
      }
    }
    return this.#deleted.has(handle) ? undefined : this.#entries.get(handle);
  }

  entry(handle: string): OpenEntry {
    const entry = this.find(handle);
    if (entry) return entry;
    if (handle === MANIFEST_HANDLE) throw brokenFile(MANIFEST_NAME);
    const [broken] =
      [...this.snapshot.sources].find(([name, source]) => !source && handle.startsWith(`${name}#`)) ?? [];
    throw broken === undefined ? new EditRefusal('UNKNOWN_ENTRY', NO_ENTRY) : brokenFile(broken);
  }

  /** As its edits have left it. */
  handleOf({ kind, file, node }: OpenEntry): string | undefined {
    const root = this.#rootOf(file);
    if (!root) return undefined;
    const index = root === node ? undefined : root.children.findIndex((child) => child.node === node);
    return entriesIn(root, file, kind).find((entry) => entry.index === index)?.handle;
  }

  formerHandleOf(entry: OpenEntry): string | undefined {
    return [...this.#entries].find(([, each]) => each === entry)?.[0];
  }

  /** In any case of letters, since some disks do not tell them apart. */
  hasFile(name: string): boolean {
    const names = [...this.snapshot.files.map((file) => file.name), ...this.#files.keys()];
    return names.some((each) => each.toLowerCase() === name.toLowerCase());
  }

  add(file: string, kind: EntryKind, value: Json): OpenEntry {
    const source = SourceFile.parse(file, Buffer.from(printFile(value)));
    if (!source) throw tooLarge(file);
    const entry = { kind, file, node: source.open() };
    this.#files.set(file, { source, root: entry.node });
    this.#entries.set(this.handleOf(entry) ?? file, entry);
    this.#added.push(entry);
    return entry;
  }

  /** An entry that is the whole of its file takes the file with it. */
  delete(handle: string): void {
    const { file, node } = this.entry(handle);
    const root = this.#rootOf(file);
    if (root === node) this.#files.set(file, undefined);
    else if (root) root.children = root.children.filter((child) => child.node !== node);
    this.#deleted.add(handle);
  }

  /** For a file that holds no entries. */
  put(name: string, bytes: Buffer): void {
    this.#files.set(name, bytes);
  }

  changes(): FileChange[] {
    return [...this.#files].flatMap(([name, file]) => {
      const before = bytesIn(this.snapshot, name);
      const after = file && 'root' in file ? file.source.bytesWith(file.root) : file;
      return isSameBytes(before, after) ? [] : { name, before, after };
    });
  }

  #rootOf(name: string): JsonText | undefined {
    const file = this.#files.get(name);
    return file && 'root' in file ? file.root : undefined;
  }
}

export function isSameBytes(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a && b ? a.equals(b) : a === b;
}
