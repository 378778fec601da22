import { BASE_PACK_ID, type ContentKind, type ContentRegistry, type DungeonTemplate } from '../core/content';
import { gameOptions } from '../host/mods/game-options';
import { assertBaseLoaded, bareOf, loadGame, type PackLoad, packOf } from '../packs';
import { didYouMean, listOf, quote } from '../packs/problems/wording';
import { UsageError, type CommandContext } from './context';
import { assertOptionsFit } from './given-options';

/**
 * The content that the game would play with. A pack that is left out is mentioned on standard error. Where an entry
 * that is `wanted` went with it, the content is at fault and not the call, and the job fails. A full id reaches into a
 * pack that is off by default.
 */
export async function loadContent(context: CommandContext, ...wanted: string[]): Promise<PackLoad> {
  const services = context.services();
  const named = wanted.filter((id) => id.includes(':')).map(packOf);
  const game = gameOptions(services);
  const load = await loadGame({ ...game, enabled: [...game.enabled, ...named] });
  assertBaseLoaded(load);
  assertOptionsFit(context, load.packs);
  for (const { id } of load.packs.filter(({ status }) => status === 'faulty')) {
    context.terminal.warn(
      `warning: the pack ${quote(id)} is faulty and is left out. "dreadward check" says why.`,
    );
  }
  for (const name of wanted) assertNotLeftOut(name, load);
  return load;
}

function assertNotLeftOut(name: string, { entries, faultyOwnerOf }: PackLoad): void {
  const owner = faultyOwnerOf(name);
  if (owner === undefined || [...entries.keys()].some((id) => bareOf(id) === name)) return;
  throw new Error(`${quote(name)} is not loaded, since the pack ${quote(owner)} is faulty.`);
}

/** The full id that a person means by `name`. Of several with the same bare id, the base game's wins. */
export function pickId(name: string, ids: readonly string[], noun: string): string {
  const matches = ids.filter((id) => id === name || bareOf(id) === name);
  const [meant, rival] = matches.includes(`${BASE_PACK_ID}:${name}`) ? [`${BASE_PACK_ID}:${name}`] : matches;
  if (rival) throw new UsageError(`${quote(name)} could be ${listOf(matches, 'or')}. Give the full id.`);
  if (meant) return meant;

  const guess = didYouMean(name, name.includes(':') ? ids : ids.map(bareOf));
  const choices = ids.length <= 20 ? ` Choose from ${listOf(ids, 'and')}.` : '';
  throw new UsageError(`There is no ${noun} ${quote(name)}.${guess || choices}`);
}

export function findId(registry: ContentRegistry, kind: ContentKind, name: string): string {
  const ids = registry.all(kind).map(({ id }) => id);
  return pickId(name, ids, kind);
}

export function findDungeon(registry: ContentRegistry, name: string): DungeonTemplate {
  return registry.get('dungeon', findId(registry, 'dungeon', name));
}
