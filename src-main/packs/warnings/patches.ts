import { isDeepStrictEqual } from 'node:util';
import { locateKey, locateValue } from '../json/document';
import { pathText } from '../json/values';
import type { Catalogue } from '../linking/catalogue';
import type { EntryStore } from '../merging/store';
import { factorsOf, type Traced, writtenAt } from '../merging/traced';
import { placeOf, type Location, type ProblemCode } from '../problems/problem';
import { listOf, quote } from '../problems/wording';
import type { Statement } from '../statements';

/** An entry or a file of tuning. */
interface Patched {
  readonly id: string;
  readonly patches: ReadonlySet<Statement>;
}

/** What was set in place of a value. */
interface Successor {
  readonly by: Traced;
  /** The packs that it, or anything set after it, was written to overrule. */
  readonly overruled: ReadonlySet<string>;
}

/** Logs what shows of the patches only once every pack is in: clashes, bounds, and selectors that find nothing. */
export class PatchReview {
  readonly #said = new Map<Statement, Set<string>>();
  readonly #overruled = new Map<string, ReadonlySet<string>>();

  constructor(private readonly loaded: Catalogue) {}

  review({ entries, tuning, selectors }: EntryStore): void {
    const idle = new Set(selectors.ranks.keys());
    for (const [id, { patches, traced, misfits }] of entries) {
      if (traced.parts) this.#look(traced, { id, patches: new Set(patches) }, undefined);
      for (const patch of patches) idle.delete(patch);
      for (const { selector, fault } of misfits) {
        idle.delete(selector);
        const message = `This patch is passed over for "${id}", which it would break: ${fault.message}`;
        this.#warn(selector, 'misfit', 'no-effect', () => [message, locateValue(selector, 'patch')]);
      }
    }
    for (const [id, { patches, traced }] of tuning.files)
      this.#look(traced, { id, patches: new Set(patches) }, undefined);
    for (const selector of idle) {
      const message = `This selector matches no ${selector.kind} of the packs that are loaded, so the patch does nothing.`;
      this.#warn(selector, 'idle', 'no-effect', () => [message, locateValue(selector, 'patch')]);
    }
  }

  /** `successor` is there where the part is no longer in use. */
  #look(part: Traced, patched: Patched, successor: Successor | undefined): void {
    const { parts, scaling, overwrote } = part;
    if (!successor && scaling?.passed !== undefined) this.#warnOfBound(part, scaling.passed, patched);
    if (successor && !parts)
      for (const loser of scaling ? factorsOf(part) : [part]) this.#warnOfClash(loser, successor, patched);
    if (scaling && !scaling.from.isDefault) this.#look(scaling.from, patched, successor);
    parts?.forEach((inner, key) => {
      if (key !== 'id' && key !== 'floor') this.#look(inner, patched, successor);
    });
    if (!overwrote) return;

    const own = this.#overruledBy(overwrote.by.statement.pack);
    const overruled = successor ? new Set([...successor.overruled, ...own]) : own;
    this.#look(overwrote.old, patched, { by: overwrote.by, overruled });
  }

  /** The pack itself, and all that it depends on. */
  #overruledBy(packId: string): ReadonlySet<string> {
    const known = this.#overruled.get(packId);
    if (known) return known;
    const ids = new Set([packId]);
    for (const id of ids) {
      const pack = this.loaded.packs.get(id);
      for (const other of pack ? [...pack.needs, ...pack.manifest.optionalDependencies.keys()] : [])
        ids.add(other);
    }
    this.#overruled.set(packId, ids);
    return ids;
  }

  #warnOfClash(lost: Traced, { by, overruled }: Successor, { id, patches }: Patched): void {
    const [loser, winner] = [lost.statement.pack, by.statement.pack];
    const areRivals = patches.has(lost.statement) && patches.has(by.statement) && !overruled.has(loser);
    const isAgreed = lost.path.at(-2) !== 'multiply' && isDeepStrictEqual(lost.value ?? null, by.value);
    if (!areRivals || isAgreed) return;
    const field = pathText(by.path.filter((key) => key !== 'replace'));
    this.#warn(by.statement, `${field} ${loser}`, 'overridden', () => [
      `Both "${loser}" (at ${placeOf(locateKey(writtenAt(lost)))}) and "${winner}" set "${field}" of ` +
        `${quote(id)}. "${winner}" wins, since it loads later.`,
      locateKey(writtenAt(by)),
    ]);
  }

  #warnOfBound(figure: Traced, bound: number, { id }: Patched): void {
    const others = [...new Set(factorsOf(figure).map(({ statement }) => statement.pack))].filter(
      (pack) => pack !== figure.statement.pack,
    );
    const subject = others.length > 0 ? `With those of ${listOf(others, 'and')}, this factor` : 'This factor';
    this.#warn(figure.statement, pathText(figure.path), 'out-of-bounds', () => [
      `${subject} takes ${quote(figure.path.at(-1))} of "${id}" past ${bound}, which is its bound. It is held there.`,
      locateValue(writtenAt(figure)),
    ]);
  }

  /** Once for each topic of a statement, however many entries it reaches. */
  #warn(statement: Statement, topic: string, code: ProblemCode, describe: () => [string, Location]): void {
    const said = this.#said.get(statement) ?? new Set();
    if (said.has(code + topic)) return;
    this.#said.set(statement, said.add(code + topic));
    this.loaded.packs.get(statement.pack)?.log.warning(code, ...describe());
  }
}
