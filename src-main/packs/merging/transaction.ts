import type { Tuning } from '../../core/content';
import { locateValue } from '../json/document';
import { childOf } from '../json/values';
import { inMegabytes, LIMITS } from '../limits';
import { placeOf, type Location, type ProblemLog } from '../problems/problem';
import type { Fault } from '../shapes/issues';
import { locateFault } from '../shapes/validate';
import { directiveOf, type Definition, type Patch, type Statement } from '../statements';
import { applyStatement, validateDraft, type Draft, type Entry } from './entry';
import { misspeltMemberAdvice } from './misspelt-member';
import { matches, type SelectorIndex } from './selectors';
import { inStableOrder } from './stable-order';
import { fieldsOf, objectOf, partAt, writtenAt, traceOf, type Traced } from './traced';

export interface Shelved {
  readonly entries: ReadonlyMap<string, Entry>;
  /** The ids of the entries that extend each entry. */
  readonly heirs: ReadonlyMap<string, readonly string[]>;
  readonly selectors: SelectorIndex;
  /** When each patch came in. */
  readonly turns: ReadonlyMap<Patch, number>;
}

/** What one pack brings. */
export interface Delivery {
  readonly packId: string;
  /** The packs that it was written for: itself, the base game and its dependencies. */
  readonly knownPacks: ReadonlySet<string>;
  readonly definitions: readonly Definition[];
  readonly patches: readonly Patch[];
  /** In the order in which they apply. */
  readonly selectors: readonly Patch[];
  /** With the pack's own patches. */
  readonly tuning: Tuning;
  readonly log: ProblemLog;
}

/** An entry that is to be built, or built again. */
interface Job {
  readonly definition: Definition;
  /** As it is loaded, unless it is new. */
  readonly loaded: Entry | undefined;
  patches: readonly Patch[];
  draft: Draft | undefined;
}

const NONE: readonly never[] = [];

/** Builds every entry that one pack adds or alters, without touching those that are loaded. */
export class Transaction {
  readonly #jobs = new Map<string, Job>();
  readonly #sizes = new Map<Draft, number>();
  readonly #firstBroken = new Map<string, string>();
  readonly packId: string;
  readonly log: ProblemLog;
  #inheritedBytes = 0;

  constructor(
    readonly shelved: Shelved,
    readonly delivery: Delivery,
  ) {
    ({ packId: this.packId, log: this.log } = delivery);
    for (const definition of delivery.definitions) this.#open(definition, undefined);
    for (const patch of delivery.patches) this.#takePatch(patch);
  }

  /** The valid ones among the new and altered entries. The faults of the rest are logged. */
  build(): Entry[] {
    const entries: Entry[] = [];
    for (const draft of this.#drafts()) {
      if (this.log.isFull) break;
      const entry = this.#finish(draft);
      if (entry) entries.push(entry);
    }
    return entries;
  }

  *#drafts(): Generator<Draft> {
    for (const job of this.#jobs.values()) {
      const draft = (job.draft ??= this.#compose(job));
      if (draft) yield draft;
    }

    // What only selectors reach is taken on from where it stands, and its heirs are left alone.
    const selected = new Map<Entry, Patch[]>();
    for (const selector of this.delivery.selectors) {
      for (const id of this.shelved.selectors.entryIdsFor(selector)) {
        const entry = this.#jobs.has(id) ? undefined : this.shelved.entries.get(id);
        if (entry && matches(selector, entry))
          selected.set(entry, [...(selected.get(entry) ?? []), selector]);
      }
    }
    for (const [entry, selectors] of selected) {
      const traced = this.#applyAll(entry.traced, selectors, this.log);
      yield { ...entry, patches: entry.patches.concat(selectors), traced };
    }
  }

  #finish(draft: Draft): Entry | undefined {
    const result = validateDraft(draft);
    if (result.success) {
      const { definition, patches, origin, heritage, traced, misfits } = draft;
      return {
        definition,
        patches,
        origin,
        heritage,
        traced,
        misfits,
        kind: definition.kind,
        template: result.value,
      };
    }
    const spared = this.#withoutMisfits(draft);
    if (spared) return this.#finish(spared);
    for (const fault of result.error) this.#blame(draft, fault);
    return undefined;
  }

  /** A selector cannot know every pack that it will meet, so no pack is left out where it fits another's badly. */
  #withoutMisfits(draft: Draft): Draft | undefined {
    const isKnown = this.delivery.knownPacks.has(draft.definition.pack);
    const doubtful = new Set(
      draft.patches.filter(({ where, pack }) => where && !(isKnown && pack === this.packId)),
    );
    const without = (): Draft => {
      const patches = draft.patches.filter((patch) => !doubtful.has(patch));
      return { ...draft, patches, traced: this.#applyAll(draft.origin, patches) };
    };
    if (doubtful.size === 0 || !validateDraft(without()).success) return undefined;

    const misfits = [...draft.misfits];
    for (const selector of [...doubtful]) {
      doubtful.delete(selector);
      const result = validateDraft(without());
      const [fault] = result.success ? [] : result.error;
      if (!fault) continue;
      doubtful.add(selector);
      misfits.push({ selector, fault });
    }
    return { ...without(), misfits };
  }

  #open(definition: Definition, loaded: Entry | undefined): Job {
    const job = { definition, loaded, patches: NONE, draft: undefined };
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

  #compose({ definition, loaded, patches: unordered }: Job): Draft | undefined {
    const origin = loaded ? this.#refresh(loaded) : this.#create(definition);
    if (!origin) return undefined;
    const earlier = loaded?.patches.filter(({ where }) => !where) ?? NONE;
    const fresh = unordered.length > 1 ? inStableOrder(unordered) : unordered;
    const named = fresh.length > 0 ? [...earlier, ...fresh] : earlier;
    const before = origin === loaded?.origin ? loaded.heritage : this.#applyAll(origin, earlier);
    const heritage = this.#applyAll(before, fresh);

    const subject = { definition, heritage };
    const selectors = [...this.shelved.selectors.selectorsFor(subject), ...this.delivery.selectors].filter(
      (selector) => selector.kind === definition.kind && matches(selector, subject),
    );
    if (selectors.length === 0) {
      const traced = this.#applyAll(before, fresh, this.log);
      return { definition, patches: named, origin, heritage: traced, traced, misfits: NONE };
    }

    // Within a pack the selectors come first, so that a patch which names an entry makes an exception.
    const turnOf = (patch: Patch): number => this.shelved.turns.get(patch) ?? Number.MAX_SAFE_INTEGER;
    const patches = [...selectors, ...named].sort((a, b) => turnOf(a) - turnOf(b));
    return {
      definition,
      patches,
      origin,
      heritage,
      traced: this.#applyAll(origin, patches, this.log),
      misfits: NONE,
    };
  }

  #create(definition: Definition): Traced | undefined {
    if (definition.target === undefined) return traceOf(definition);
    const parent = this.#parentOf(definition);
    if (!parent || !this.#afford(parent, definition)) return undefined;
    return applyStatement(bequestOf(parent), definition, this.delivery.tuning, this.log);
  }

  #refresh({ definition, origin }: Entry): Traced {
    const changedParent = this.#jobs.has(definition.target ?? '') && this.#parentOf(definition);
    return changedParent
      ? applyStatement(bequestOf(changedParent), definition, this.delivery.tuning)
      : origin;
  }

  /** A patch of an earlier turn has had its say in the log. */
  #applyAll(base: Traced, patches: readonly Patch[], log?: ProblemLog): Traced {
    let traced = base;
    for (const patch of patches)
      traced = applyStatement(
        traced,
        patch,
        this.delivery.tuning,
        this.shelved.turns.has(patch) ? undefined : log,
      );
    return traced;
  }

  /** A small file could otherwise copy a large entry until memory ran out. */
  #afford(parent: Draft, heir: Definition): boolean {
    if (this.#inheritedBytes > LIMITS.inheritedBytes) return false;
    const size = this.#sizes.get(parent) ?? JSON.stringify(parent.heritage.value).length;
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
      const advice = part.statement.where
        ? this.#exampleOf(placeOf(locate()), fault, draft)
        : misspeltMemberAdvice(draft.traced, fault);
      this.log.error(fault.code, fault.message + advice, locate);
      return;
    }

    const cause = this.#causeOf(draft);
    const message = (): string =>
      `This breaks "${draft.definition.id}" at ${placeOf(locate())}: ${fault.message}`;
    this.log.error(fault.code, message, () => locateValue(cause, directiveOf(cause)));
  }

  /** One entry stands for all that a selector breaks in one way. A misspelt field is wrong in any. */
  #exampleOf(place: string, { code, message }: Fault, { definition }: Draft): string {
    if (code === 'unknown-field') return '';
    const id = this.#firstBroken.get(place + message) ?? definition.id;
    this.#firstBroken.set(place + message, id);
    return ` This is in "${id}", which the selector matches.`;
  }

  #causeOf({ definition, patches }: Draft): Statement {
    const own = [definition, ...patches].findLast(({ pack }) => pack === this.packId);
    const parent = own ? undefined : this.#parentOf(definition);
    return own ?? (parent ? this.#causeOf(parent) : definition);
  }
}

/** A disabled entry may still serve as a pattern. */
function bequestOf({ heritage }: Draft): Traced {
  if (childOf(heritage.value, 'disabled') === undefined) return heritage;
  const fields = fieldsOf(heritage);
  fields.delete('disabled');
  return objectOf(fields, heritage);
}
