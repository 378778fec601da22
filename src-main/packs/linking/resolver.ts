import { BASE_PACK_ID, type ContentKind, entryId, statId } from '../../core/content';
import type { PackContents } from '../contents';
import { bareOf, packOf } from '../ids';
import { fitsRange } from '../manifest';
import type { Location } from '../problems/problem';
import { didYouMean, listOf, quote, withArticle } from '../problems/wording';
import type { Definition, Statement } from '../statements';
import type { Catalogue } from './catalogue';

/** Something written in a pack that names an entry or an image. */
export interface Mention {
  readonly text: string;
  /** Gathers the optional dependencies that are named. */
  readonly statement: Pick<Statement, 'optionalPacks'>;
  readonly locate: () => Location;
  /** What could have stood there besides an entry, for "did you mean". */
  readonly builtIn?: readonly string[];
  /** What was surely meant, if no entry has this id. */
  readonly meant?: string;
  /** It is a key of `modifiers`, which to its author is a field. */
  readonly isKey?: boolean;
}

/** Finds the entries that one pack's ids mean, and logs the ids that mean none. */
export class Resolver {
  readonly #fits = new Map<string, boolean>();
  readonly #scopes: readonly (readonly string[])[];

  constructor(
    readonly pack: PackContents,
    readonly catalogue: Catalogue,
  ) {
    this.#scopes = catalogue.scopesOf(pack);
  }

  resolve(mention: Mention, kinds: readonly ContentKind[]): Definition | undefined {
    const { text } = mention;
    const isFull = text.includes(':');
    const isReachable = !isFull || this.reach(packOf(text), mention);
    const found = !isReachable
      ? undefined
      : isFull
        ? this.catalogue.definitionOf(text)
        : this.#findBare(mention, kinds);

    if (found && kinds.includes(found.kind)) {
      this.use(found.pack, mention);
      return found;
    }
    if (isReachable) this.#reportUnknown(mention, kinds);
    return undefined;
  }

  /** Whether another pack can be looked into. Where it cannot and nothing else will say so, this does. */
  reach(packId: string, mention: Mention): boolean {
    const { manifest, log, understanding } = this.pack;
    if (packId === manifest.id) return true;
    if (manifest.id !== BASE_PACK_ID && this.#isOpen(packId)) return true;

    if (manifest.optionalDependencies.has(packId)) this.use(packId, mention);
    else if (this.catalogue.packs.has(packId) && manifest.id !== BASE_PACK_ID) this.use(packId, mention);
    else if (!manifest.dependencies.has(packId) && understanding === 'whole') {
      const hint = (): string => didYouMean(packId, this.catalogue.packs.keys());
      const message = (): string =>
        `${quote(mention.text)} is of the pack ${quote(packId)}, which is not installed or is turned off.${hint()}`;
      log.error('unknown-id', message, mention.locate);
    }
    return false;
  }

  /** Notes that the pack uses something of another. */
  use(packId: string, { statement, locate }: Mention): void {
    const { manifest, needs, log, isLone, understanding } = this.pack;
    if (packId === manifest.id || packId === BASE_PACK_ID || manifest.dependencies.has(packId)) return;
    if (manifest.optionalDependencies.has(packId))
      return void (statement.optionalPacks ??= new Set()).add(packId);
    if (needs.has(packId)) return;

    needs.add(packId);
    const message = `This names an entry of the pack "${packId}". Add that to "dependencies" in pack.json.`;
    if (!isLone && understanding === 'whole') log.warning('dependency', message, locate);
  }

  /** Whether the pack is there in a version that this one was written for. */
  #isOpen(packId: string): boolean {
    const other = this.catalogue.packs.get(packId);
    if (!other || other.understanding === 'foreign') return false;
    const { dependencies, optionalDependencies } = this.pack.manifest;
    const range = dependencies.get(packId) ?? optionalDependencies.get(packId);
    const fits = range === undefined || (this.#fits.get(packId) ?? fitsRange(other.manifest.version, range));
    this.#fits.set(packId, fits);
    return fits;
  }

  #findBare({ text, locate }: Mention, kinds: readonly ContentKind[]): Definition | undefined {
    for (const scope of this.#scopes) {
      let found: Definition | undefined;
      for (const packId of scope) {
        const candidate = this.catalogue.find(packId, text);
        if (!candidate || candidate === found || !kinds.includes(candidate.kind)) continue;
        if (found) {
          const message = `"${text}" could be "${found.id}" or "${candidate.id}". Write the one that is meant.`;
          this.pack.log.error('ambiguous-id', message, locate);
        }
        found ??= candidate;
      }
      if (found) return found;
    }
    return undefined;
  }

  #reportUnknown(mention: Mention, kinds: readonly ContentKind[]): void {
    const { text, locate, isKey } = mention;
    const packIds = text.includes(':') ? [packOf(text)] : this.#scopes.flat();
    const bareId = bareOf(text);
    const couldBeLost = (packId: string): boolean =>
      (packId !== this.pack.manifest.id && !this.#isOpen(packId)) ||
      (this.catalogue.packs.get(packId)?.lostIds.has(bareId) ?? false);
    if (packIds.some(couldBeLost) || (this.pack.understanding !== 'whole' && text === bareId)) return;

    this.pack.log.error(
      isKey ? 'unknown-field' : 'unknown-id',
      () => this.#whyUnknown(mention, packIds, kinds),
      locate,
    );
  }

  #whyUnknown(
    { text, builtIn = [], isKey, meant }: Mention,
    packIds: readonly string[],
    kinds: readonly ContentKind[],
  ): string {
    const wanted = kinds.length > 3 ? 'entry' : listOf(kinds, 'or');
    const bareId = bareOf(text);
    const namesake = packIds.map((packId) => this.catalogue.find(packId, bareId)).find(Boolean);
    if (namesake && !isKey)
      return `${quote(text)} is ${withArticle(namesake.kind)}, and this needs ${withArticle(wanted)}.`;

    const prefix = text.slice(0, text.length - bareId.length);
    const near = packIds
      .flatMap((packId) => [...(this.catalogue.packs.get(packId)?.definitions ?? [])])
      .filter(([, { kind }]) => kinds.includes(kind))
      .map(([id]) => prefix + id);
    const elsewhere = [...this.catalogue.packs.values()]
      .map((pack) => pack.definitions.get(bareId))
      .find(Boolean);
    const guess = meant ?? (elsewhere && kinds.includes(elsewhere.kind) ? elsewhere.id : undefined);
    const hint = guess ? ` Did you mean "${guess}"?` : didYouMean(text, [...builtIn, ...near]);
    if (isKey)
      return `There is no field ${quote(text)}.${hint || ` The fields here are ${listOf(near, 'and')}.`}`;
    const rule = (kinds.includes('stat') && kinds.length === 1 ? statId : entryId).safeParse(text).success
      ? ''
      : ' An id is made of a-z, 0-9, _ and -.';
    return `There is no ${wanted} ${quote(text)}.${hint || rule}`;
  }
}
