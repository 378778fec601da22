import { bareOf, packOf } from '../ids';
import { CONTENT_KINDS } from '../kinds';
import { LIMITS } from '../limits';
import type { Location } from '../problems/problem';
import { renamedTo } from './catalogue';
import type { Resolver } from './resolver';

/** Each old id must be the pack's own, be out of use, and lead to an entry. */
export function checkRenames(resolver: Resolver): void {
  const { manifest, manifestDocument, definitions, log } = resolver.pack;
  for (const [oldId, newId] of manifest.renamed) {
    const atKey = (): Location => manifestDocument.keyAt(['renamed', oldId]);
    const locate = (): Location => manifestDocument.valueAt(['renamed', oldId]);
    const chain = ownChain(bareOf(oldId), resolver);

    if (oldId.includes(':') && packOf(oldId) !== manifest.id) {
      log.error('invalid-value', `A pack renames only its own entries, and "${oldId}" is another's.`, atKey);
    } else if (definitions.has(bareOf(oldId))) {
      log.warning('no-effect', `The pack still has an entry "${oldId}", so it is not renamed.`, atKey);
    } else if (new Set(chain).size < chain.length) {
      log.error('cycle', `These renamings go round in a loop: ${chain.join(' -> ')}.`, locate);
    } else {
      resolver.resolve({ text: newId, statement: { optionalPacks: undefined }, locate }, CONTENT_KINDS);
    }
  }
}

/** The names that an id goes by inside its pack, as far as the first that repeats. */
function ownChain(bareId: string, { pack }: Resolver): string[] {
  const chain = [bareId];
  for (let id = bareId; chain.length <= LIMITS.chainLength && !pack.definitions.has(id);) {
    const next = renamedTo(pack, id);
    if (next === undefined || (next.includes(':') && packOf(next) !== pack.manifest.id)) break;
    id = bareOf(next);
    const isRepeat = chain.includes(id);
    chain.push(id);
    if (isRepeat) break;
  }
  return chain;
}
