import { type ContentRegistry, isMedia, tuningSchema } from '../core/content';
import { loadPacks, type LoadOptions, type PackLoad } from './load';
import { isError, ProblemLog, type Problem } from './problems/problem';
import { didYouMean, listOf, quote } from './problems/wording';
import type { PackReport } from './report';
import { visitLinks } from './shapes/links';
import { shapeOf } from './shapes/shape';
import { faultyTuning, readTuning, type TuningLoad } from './tuning';

export interface GameOptions extends Omit<LoadOptions, 'tuning' | 'tuningDocuments'> {
  readonly configsDir: string;
}

/**
 * Loads the tuning and the packs, and holds the one against the other. What is wrong with the tuning counts as
 * the base game's. Throws a `ContentError` where the tuning cannot be read at all.
 */
export async function loadGame(options: GameOptions): Promise<PackLoad> {
  const { tuning, problems, documents } = readTuning(options.configsDir);
  if (!tuning) throw faultyTuning(problems);

  const load = await loadPacks({ ...options, tuning, tuningDocuments: documents });
  const unknown = load.entries.size > 0 ? unknownIds(load.registry, documents) : [];
  const status = unknown.some(isError) ? 'faulty' : undefined;
  return withBaseProblems(load, [...unknown, ...problems], status);
}

export function withBaseProblems(
  load: PackLoad,
  added: readonly Problem[],
  status?: PackReport['status'],
): PackLoad {
  const packs = load.packs.map((pack) =>
    pack.origin === 'base'
      ? { ...pack, status: status ?? pack.status, problems: [...added, ...pack.problems] }
      : pack,
  );
  return { ...load, packs, problems: [...added, ...load.problems] };
}

function unknownIds(registry: ContentRegistry, documents: TuningLoad['documents']): Problem[] {
  const log = new ProblemLog();
  visitLinks(shapeOf(tuningSchema), registry.tuning, (id, kinds, [section, ...path]) => {
    const document = documents.get(String(section));
    if (isMedia(kinds) || !document || kinds.some((kind) => registry.find(kind, id))) return id;

    const known = kinds.flatMap((kind) => registry.all(kind).map((entry) => entry.id));
    const message = `There is no ${listOf(kinds, 'or')} ${quote(id)}.${didYouMean(id, known)}`;
    log.error('unknown-id', message, document.valueAt(path));
    return id;
  });
  return log.problems;
}
