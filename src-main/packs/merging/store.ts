import type { Tuning } from '../../core/content';
import type { ProblemLog } from '../problems/problem';
import type { Statement } from '../statements';
import type { Entry } from './entry';
import { Transaction } from './transaction';

/** The entries that are loaded so far. Every one of them is valid at all times. */
export class EntryStore {
  readonly entries = new Map<string, Entry>();
  readonly heirs = new Map<string, string[]>();

  constructor(readonly tuning: Tuning) {}

  /** Takes all of a pack's statements, or none if its log ends up with an error. Says which. */
  add(packId: string, statements: readonly Statement[], log: ProblemLog): boolean {
    const built = new Transaction(this, packId, statements, log).build();
    if (log.hasErrors) return false;

    for (const entry of built) this.entries.set(entry.definition.id, entry);
    for (const { id, target } of statements) {
      if (id === undefined || target === undefined) continue;
      const heirs = this.heirs.get(target) ?? [];
      this.heirs.set(target, heirs);
      heirs.push(id);
    }
    return true;
  }
}
