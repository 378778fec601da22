import { MANIFEST_HANDLE } from '../../../src-shared/views/editor';
import { BASE_PACK_ID, type ContentKind, tuningSchema } from '../../core/content';
import { bareOf, packOf } from '../ids';
import { childOf } from '../json/values';
import { CONTENT_KINDS, shapeOfKind } from '../kinds';
import { LIMITS } from '../limits';
import type { PackLoad } from '../load';
import { type Shape, shapeOf } from '../shapes/shape';
import { type EntryKind, type Fields, isFields, type SourceEntry, textOf } from './snapshot';

export type Written = Pick<SourceEntry, 'kind' | 'fields'>;

export function ownIdOf({ kind, fields }: Written): string | undefined {
  const id = kind === MANIFEST_HANDLE || fields.patch !== undefined ? undefined : textOf(fields.id);
  return id && bareOf(id);
}

/** What a list calls it. Empty where it has no name, id or target. */
export function nameOf({ name, id, patch }: Fields): string {
  return [name, id, patch].map(textOf).find(Boolean) ?? '';
}

/** What ids mean in a pack that may not load: its own entries as they are written, and the others' as they are loaded. */
export class Scope {
  readonly packId: string;
  readonly dependencies: readonly string[];
  /** By bare id. */
  readonly own = new Map<string, Written>();
  /** The bare ids that it once had, and what each is called now. */
  readonly renamed: ReadonlyMap<string, string>;
  readonly #kinds = new Map<string, EntryKind | undefined>();

  constructor(
    private readonly entries: readonly SourceEntry[],
    readonly load: PackLoad,
    /** For a pack whose manifest gives none. */
    fallbackId: string,
  ) {
    const manifest = entries.find(({ kind }) => kind === MANIFEST_HANDLE)?.fields ?? {};
    const mapAt = (key: string): Fields => (isFields(manifest[key]) ? manifest[key] : {});
    this.packId = textOf(manifest.id) ?? fallbackId;
    this.dependencies = Object.keys(mapAt('dependencies'));
    this.renamed = new Map(
      Object.entries(mapAt('renamed')).map(([old, now]) => [bareOf(old), textOf(now) ?? '']),
    );
    for (const entry of entries) {
      const id = ownIdOf(entry);
      if (id !== undefined && !this.own.has(id)) this.own.set(id, entry);
    }
  }

  /** The full id that is meant where one of these kinds is due. */
  resolve(text: string, kinds: readonly ContentKind[] = CONTENT_KINDS, hops = 0): string | undefined {
    return this.meanings(text, kinds, hops)[0];
  }

  /** All that it could mean, the nearest first. Nothing stands beside the pack's own. */
  meanings(text: string, kinds: readonly ContentKind[], hops = 0): string[] {
    if (hops > LIMITS.chainLength) return [];
    const packIds = text.includes(':') ? [packOf(text)] : [this.packId, ...this.dependencies, BASE_PACK_ID];
    const found = packIds
      .flatMap((packId) => this.#current(packId, bareOf(text), hops) ?? [])
      .filter((id) => kinds.some((kind) => kind === this.#kindOfId(id, hops)));
    return found.some((id) => this.ownEntry(id)) ? found.slice(0, 1) : found;
  }

  /** The scope once these entries, by handle, have these fields. */
  with(changed: ReadonlyMap<string, Fields>): Scope {
    const entries = this.entries.map((entry) => ({
      ...entry,
      fields: changed.get(entry.handle) ?? entry.fields,
    }));
    return new Scope(entries, this.load, this.packId);
  }

  /** The full id that it makes or patches. */
  idOf(entry: Written): string | undefined {
    const own = ownIdOf(entry);
    if (own !== undefined) return `${this.packId}:${own}`;
    return entry.fields.patch === undefined ? undefined : this.targetOf(entry);
  }

  shapeOf(entry: Written): Shape {
    const kind = this.kindOf(entry);
    if (kind !== 'tuning' && kind !== MANIFEST_HANDLE) return shapeOfKind(kind);
    const section = this.load.tuningFiles.get(this.targetOf(entry) ?? '')?.section;
    return section ? shapeOf(tuningSchema.shape[section]) : { type: 'any' };
  }

  /** What it extends or patches: a full id, or a file of tuning. */
  targetOf({ fields }: Written, hops = 0): string | undefined {
    const text = textOf(fields.patch ?? fields.extends);
    if (text === undefined) return undefined;
    const tuning = text.replace(/\.json$/, '');
    return this.load.tuningFiles.has(tuning) ? tuning : this.resolve(text, CONTENT_KINDS, hops + 1);
  }

  /** An entry is of its first ancestor's kind, whichever folder it is written in. */
  kindOf(entry: Written, hops = 0): EntryKind {
    const selected = CONTENT_KINDS.find((kind) => kind === childOf(entry.fields.patch, 'kind'));
    const target = this.targetOf(entry, hops);
    if (target === undefined) return selected ?? entry.kind;
    return this.#kinds.get(target) ?? 'tuning';
  }

  ownEntry(fullId: string): Written | undefined {
    return packOf(fullId) === this.packId ? this.own.get(bareOf(fullId)) : undefined;
  }

  #kindOfId(id: string, hops: number): EntryKind | undefined {
    if (!this.#kinds.has(id)) {
      const own = this.ownEntry(id);
      // Its folder answers for an entry that is its own ancestor.
      this.#kinds.set(id, packOf(id) === this.packId ? own?.kind : this.load.entries.get(id)?.kind);
      if (own) this.#kinds.set(id, this.kindOf(own, hops));
    }
    return this.#kinds.get(id);
  }

  #current(packId: string, bareId: string, hops: number): string | undefined {
    const id = `${packId}:${bareId}`;
    if (packId !== this.packId) return this.load.currentId(id);
    const successor = this.own.has(bareId) ? undefined : this.renamed.get(bareId);
    return successor === undefined ? id : this.resolve(successor, CONTENT_KINDS, hops + 1);
  }
}
