import type { Tuning } from '../../core/content/tuning';
import { compareIds } from '../../core/foundation/ids';
import type { Statement } from '../contents';
import { locateValue } from '../json/document';
import { inMegabytes, LIMITS } from '../limits';
import { placeOf, type Location, type ProblemLog } from '../problems/problem';
import type { Fault } from '../shapes/issues';
import { locateFault } from '../shapes/validate';
import { applyStatement, validateDraft, type Draft, type Entry } from './entry';
import { partAt, siteOf, traceOf, type Traced } from './traced';

export interface Shelved {
  readonly tuning: Tuning;
  readonly entries: ReadonlyMap<string, Entry>;
  /** The ids of the entries that extend each entry. */
  readonly heirs: ReadonlyMap<string, readonly string[]>;
}

/** Builds every entry that one pack adds or alters, without touching those that are loaded. */
export class Transaction {
  readonly #definitions = new Map<string, Statement>();
  readonly #patches = new Map<string, Statement[]>();
  readonly #stale = new Set<string>();
  readonly #drafts = new Map<string, Draft | undefined>();
  readonly #sizes = new Map<Draft, number>();
  #inheritedBytes = 0;

  constructor(
    readonly shelved: Shelved,
    readonly packId: string,
    statements: readonly Statement[],
    readonly log: ProblemLog,
  ) {
    for (const statement of statements) if (!statement.isStranded) this.#take(statement);
    for (const id of this.#stale) shelved.heirs.get(id)?.forEach((heir) => this.#stale.add(heir));
  }

  /** The valid ones among the new and altered entries. The faults of the rest are logged. */
  build(): Entry[] {
    const entries: Entry[] = [];
    for (const id of this.#stale) {
      const draft = this.#draftOf(id);
      if (!draft) continue;
      const { definition, patches, traced } = draft;
      const result = validateDraft(draft);
      if (result.success)
        entries.push({ definition, patches, traced, kind: definition.kind, template: result.value });
      else result.error.forEach((fault) => this.#blame(draft, fault));
    }
    return entries;
  }

  #take(statement: Statement): void {
    const { id, target = '' } = statement;
    this.#stale.add(id ?? target);
    if (id !== undefined) return void this.#definitions.set(id, statement);

    const patches = this.#patches.get(target) ?? [];
    this.#patches.set(target, patches);
    if (patches.length < LIMITS.patchesOfOneEntry) return void patches.push(statement);
    const message = `A pack patches one entry at most ${LIMITS.patchesOfOneEntry} times. Join the patches.`;
    this.log.error('too-large', message, () => locateValue(statement, 'patch'));
  }

  #draftOf(id: string): Draft | undefined {
    if (!this.#stale.has(id)) return this.shelved.entries.get(id);
    if (!this.#drafts.has(id)) this.#drafts.set(id, this.#compose(id));
    return this.#drafts.get(id);
  }

  #compose(id: string): Draft | undefined {
    const loaded = this.shelved.entries.get(id);
    const definition = loaded?.definition ?? this.#definitions.get(id);
    if (!definition) return undefined;

    const earlier = loaded?.patches ?? [];
    const isParentStale = definition.target !== undefined && this.#stale.has(definition.target);
    const start =
      loaded && !isParentStale
        ? loaded.traced
        : this.#inherit(definition, earlier, loaded ? undefined : this.log);
    const own = this.#patches.get(id);
    if (!start || !own) return start && { definition, patches: earlier, traced: start };

    const patches = inStableOrder(own);
    return {
      definition,
      patches: [...earlier, ...patches],
      traced: this.#applyAll(start, patches, this.log),
    };
  }

  #inherit(definition: Statement, patches: readonly Statement[], log?: ProblemLog): Traced | undefined {
    if (definition.target === undefined) return traceOf(definition);
    const parent = this.#draftOf(definition.target);
    if (!parent || (log && !this.#afford(parent, definition))) return undefined;
    return this.#applyAll(parent.traced, [definition, ...patches], log);
  }

  #applyAll(base: Traced, statements: readonly Statement[], log?: ProblemLog): Traced {
    return statements.reduce((traced, each) => applyStatement(traced, each, this.shelved.tuning, log), base);
  }

  /** A small file could otherwise copy a large entry until memory ran out. */
  #afford(parent: Draft, heir: Statement): boolean {
    if (this.#inheritedBytes > LIMITS.inheritedBytes) return false;
    const size = this.#sizes.get(parent) ?? JSON.stringify(parent.traced.value).length;
    this.#sizes.set(parent, size);
    if ((this.#inheritedBytes += size) <= LIMITS.inheritedBytes) return true;

    const message = `The entries of a pack inherit at most ${inMegabytes(LIMITS.inheritedBytes)} in all.`;
    this.log.error('too-large', message, locateValue(heir, 'extends'));
    return false;
  }

  /** All was well before this pack, so a fault that shows in another's file is still this pack's doing. */
  #blame(draft: Draft, fault: Fault): void {
    const part = partAt(draft.traced, fault.path);
    const locate = (): Location => locateFault(fault, siteOf(part));
    if (part.statement.pack === this.packId) return this.log.error(fault.code, fault.message, locate);

    const cause = this.#causeOf(draft);
    const message = (): string =>
      `This breaks "${draft.definition.id}" at ${placeOf(locate())}: ${fault.message}`;
    this.log.error(fault.code, message, () =>
      locateValue(cause, cause.id === undefined ? 'patch' : 'extends'),
    );
  }

  #causeOf({ definition, patches }: Draft): Statement {
    const own = [definition, ...patches].findLast(({ pack }) => pack === this.packId);
    const parent = own || definition.target === undefined ? undefined : this.#draftOf(definition.target);
    return own ?? (parent ? this.#causeOf(parent) : definition);
  }
}

/** Patches keep their order within a file. Files are ordered by what they say, since their names must not matter. */
function inStableOrder(patches: readonly Statement[]): readonly Statement[] {
  if (patches.length === 1) return patches;
  const said = new Map<Statement['document'], string>();
  for (const { document, fields } of patches)
    said.set(document, (said.get(document) ?? '') + JSON.stringify(fields));
  return patches.toSorted((a, b) => compareIds(said.get(a.document) ?? '', said.get(b.document) ?? ''));
}
