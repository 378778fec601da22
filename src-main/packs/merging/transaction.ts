import type { Tuning } from '../../core/content';
import { compareIds } from '../../core/foundation';
import { locateValue, type JsonDocument } from '../json/document';
import { inMegabytes, LIMITS } from '../limits';
import { placeOf, type Location, type ProblemLog } from '../problems/problem';
import type { Fault } from '../shapes/issues';
import { locateFault } from '../shapes/validate';
import { directiveOf, type Definition, type Patch, type Statement } from '../statements';
import { applyStatement, validateDraft, type Draft, type Entry } from './entry';
import { partAt, writtenAt, traceOf, type Traced } from './traced';

export interface Shelved {
  readonly tuning: Tuning;
  readonly entries: ReadonlyMap<string, Entry>;
  /** The ids of the entries that extend each entry. */
  readonly heirs: ReadonlyMap<string, readonly string[]>;
}

/** An entry that is to be built, or built again. */
interface Job {
  readonly definition: Definition;
  /** As it is loaded, unless it is new. */
  readonly loaded: Entry | undefined;
  patches: readonly Patch[];
  draft: Draft | undefined;
}

const NO_PATCHES: readonly Patch[] = [];

/** Builds every entry that one pack adds or alters, without touching those that are loaded. */
export class Transaction {
  readonly #jobs = new Map<string, Job>();
  readonly #sizes = new Map<Draft, number>();
  #inheritedBytes = 0;

  constructor(
    readonly shelved: Shelved,
    readonly packId: string,
    statements: readonly Statement[],
    readonly log: ProblemLog,
  ) {
    const sound = statements.filter(({ isStranded }) => !isStranded);
    for (const statement of sound) if (statement.id !== undefined) this.#open(statement, undefined);
    for (const statement of sound) if (statement.id === undefined) this.#takePatch(statement);
  }

  /** The valid ones among the new and altered entries. The faults of the rest are logged. */
  build(): Entry[] {
    const entries: Entry[] = [];
    for (const job of this.#jobs.values()) {
      if (this.log.isFull) break;
      const draft = (job.draft ??= this.#compose(job));
      if (!draft) continue;
      const { definition, patches, traced } = draft;
      const result = validateDraft(draft);
      if (result.success)
        entries.push({ definition, patches, traced, kind: definition.kind, template: result.value });
      else for (const fault of result.error) this.#blame(draft, fault);
    }
    return entries;
  }

  #open(definition: Definition, loaded: Entry | undefined): Job {
    const job = { definition, loaded, patches: NO_PATCHES, draft: undefined };
    this.#jobs.set(definition.id, job);
    return job;
  }

  /** A loaded entry that is built again takes its heirs with it. */
  #reopen(id: string): Job | undefined {
    const [job, loaded] = [this.#jobs.get(id), this.shelved.entries.get(id)];
    if (job || !loaded) return job;
    for (const heir of this.shelved.heirs.get(id) ?? []) this.#reopen(heir);
    return this.#open(loaded.definition, loaded);
  }

  #takePatch(patch: Patch): void {
    const job = this.#reopen(patch.target ?? '');
    if (!job) return;
    const message = `A pack patches one entry at most ${LIMITS.patchesOfOneEntry} times. Join the patches.`;
    if (job.patches.length < LIMITS.patchesOfOneEntry) job.patches = [...job.patches, patch];
    else this.log.error('too-large', message, () => locateValue(patch, 'patch'));
  }

  #parentOf({ target }: Definition): Draft | undefined {
    if (target === undefined) return undefined;
    const job = this.#jobs.get(target);
    return job ? (job.draft ??= this.#compose(job)) : this.shelved.entries.get(target);
  }

  #compose({ definition, loaded, patches }: Job): Draft | undefined {
    const start = loaded ? this.#refresh(loaded) : this.#create(definition);
    const earlier = loaded?.patches ?? NO_PATCHES;
    if (!start || patches.length === 0) return start && { definition, patches: earlier, traced: start };

    const ordered = inStableOrder(patches);
    return {
      definition,
      patches: [...earlier, ...ordered],
      traced: this.#applyAll(start, ordered, this.log),
    };
  }

  #create(definition: Definition): Traced | undefined {
    if (definition.target === undefined) return traceOf(definition);
    const parent = this.#parentOf(definition);
    if (!parent || !this.#afford(parent, definition)) return undefined;
    return this.#applyAll(parent.traced, [definition], this.log);
  }

  #refresh({ definition, patches, traced }: Entry): Traced {
    const changedParent = this.#jobs.has(definition.target ?? '') && this.#parentOf(definition);
    return changedParent ? this.#applyAll(changedParent.traced, [definition, ...patches]) : traced;
  }

  #applyAll(base: Traced, statements: readonly Statement[], log?: ProblemLog): Traced {
    return statements.reduce((traced, each) => applyStatement(traced, each, this.shelved.tuning, log), base);
  }

  /** A small file could otherwise copy a large entry until memory ran out. */
  #afford(parent: Draft, heir: Definition): boolean {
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
    const locate = (): Location => locateFault(fault, writtenAt(part));
    if (part.statement.pack === this.packId) {
      this.log.error(fault.code, fault.message, locate);
      return;
    }

    const cause = this.#causeOf(draft);
    const message = (): string =>
      `This breaks "${draft.definition.id}" at ${placeOf(locate())}: ${fault.message}`;
    this.log.error(fault.code, message, () => locateValue(cause, directiveOf(cause)));
  }

  #causeOf({ definition, patches }: Draft): Statement {
    const own = [definition, ...patches].findLast(({ pack }) => pack === this.packId);
    const parent = own ? undefined : this.#parentOf(definition);
    return own ?? (parent ? this.#causeOf(parent) : definition);
  }
}

/** Patches keep their order within a file. Files are ordered by what they say, since their names must not matter. */
function inStableOrder(patches: readonly Patch[]): readonly Patch[] {
  const said = new Map<JsonDocument, string>();
  for (const { document, fields } of patches)
    said.set(document, (said.get(document) ?? '') + JSON.stringify(fields));
  return patches.toSorted((a, b) => compareIds(said.get(a.document) ?? '', said.get(b.document) ?? ''));
}
