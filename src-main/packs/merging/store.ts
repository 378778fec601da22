import { BASE_PACK_ID } from '../../core/content';
import type { PackContents } from '../contents';
import type { ProblemLog } from '../problems/problem';
import type { Definition, Patch, Statement, TuningPatch } from '../statements';
import { checkAlone } from './check-alone';
import type { Entry } from './entry';
import { SelectorIndex } from './selectors';
import { inStableOrder } from './stable-order';
import { Transaction } from './transaction';
import { patchTuning, type TracedTuning } from './tuning-files';

/** The entries and the tuning that are loaded so far. Every one of them is valid at all times. */
export class EntryStore {
  readonly entries = new Map<string, Entry>();
  readonly heirs = new Map<string, string[]>();
  readonly selectors = new SelectorIndex(this.entries);
  readonly turns = new Map<Patch, number>();

  constructor(public tuning: TracedTuning) {}

  /** Takes all of a pack's statements, or none if `log` ends up with an error. Says which. */
  add({ manifest, needs }: PackContents, statements: readonly Statement[], log: ProblemLog): boolean {
    const { definitions, patches, selectors, ofTuning } = sortOut(statements);
    const tuning = patchTuning(this.tuning, ofTuning, log);
    for (const selector of selectors) checkAlone(selector, tuning.value, log);
    const built = new Transaction(this, {
      packId: manifest.id,
      knownPacks: new Set([BASE_PACK_ID, manifest.id, ...needs]),
      definitions,
      patches,
      selectors,
      tuning: tuning.value,
      log,
    }).build();
    if (log.hasErrors) return false;

    this.tuning = tuning;
    for (const entry of built) {
      this.entries.set(entry.definition.id, entry);
      this.selectors.addEntry(entry);
    }
    const turn = this.turns.size;
    for (const patch of [...selectors, ...patches]) this.turns.set(patch, turn);
    for (const selector of selectors) this.selectors.addSelector(selector);
    for (const { id, target } of definitions) {
      if (target === undefined) continue;
      const heirs = this.heirs.get(target) ?? [];
      this.heirs.set(target, heirs);
      heirs.push(id);
    }
    return true;
  }
}

interface Sorted {
  readonly definitions: Definition[];
  readonly patches: Patch[];
  readonly selectors: Patch[];
  readonly ofTuning: TuningPatch[];
}

function sortOut(statements: readonly Statement[]): Sorted {
  const sorted: Sorted = { definitions: [], patches: [], selectors: [], ofTuning: [] };
  for (const statement of statements) {
    if (statement.isStranded) continue;
    if (statement.id !== undefined) sorted.definitions.push(statement);
    else if (statement.condition === 'fails') continue;
    else if (statement.kind === 'tuning') sorted.ofTuning.push(statement);
    else sorted[statement.where ? 'selectors' : 'patches'].push(statement);
  }
  return { ...sorted, selectors: inStableOrder(sorted.selectors) };
}
