import { BASE_PACK_ID } from '../../core/content';
import type { PackContents } from '../contents';
import { bareOf, packOf } from '../ids';
import { LIMITS } from '../limits';
import type { Definition } from '../statements';

/** What every enabled pack declares, faulty packs included, so that one fault does not look like many. */
export class Catalogue {
  constructor(readonly packs: ReadonlyMap<string, PackContents>) {}

  /** The entry that a pack has by this id, or had before it was renamed. */
  find(packId: string, bareId: string, hops = 0): Definition | undefined {
    const pack = this.packs.get(packId);
    const definition = pack?.definitions.get(bareId);
    if (definition || !pack) return definition;

    const renamed = renamedTo(pack, bareId);
    if (renamed === undefined || hops >= LIMITS.chainLength) return undefined;
    if (renamed.includes(':')) return this.find(packOf(renamed), bareOf(renamed), hops + 1);
    const owner = this.scopesOf(pack)
      .flat()
      .find((id) => this.#knows(id, renamed));
    return owner === undefined ? undefined : this.find(owner, renamed, hops + 1);
  }

  definitionOf(fullId: string): Definition | undefined {
    return this.find(packOf(fullId), bareOf(fullId));
  }

  /** Where a pack's bare ids are looked for, nearest first. */
  scopesOf({ manifest }: PackContents): string[][] {
    const dependencies = [...manifest.dependencies.keys()].filter((id) => id !== BASE_PACK_ID);
    return [[manifest.id], dependencies, [BASE_PACK_ID]];
  }

  #knows(packId: string, bareId: string): boolean {
    const pack = this.packs.get(packId);
    return pack !== undefined && (pack.definitions.has(bareId) || renamedTo(pack, bareId) !== undefined);
  }
}

export function renamedTo({ manifest }: PackContents, bareId: string): string | undefined {
  if (manifest.renamed.size === 0) return undefined;
  return manifest.renamed.get(bareId) ?? manifest.renamed.get(`${manifest.id}:${bareId}`);
}

export function catalogueOf(packs: readonly PackContents[]): Catalogue {
  return new Catalogue(new Map(packs.map((pack) => [pack.manifest.id, pack])));
}
