import { setImmediate } from 'node:timers/promises';
import { describeError } from '../../../src-shared/describe-error';
import { type Finding, SolverThread } from '../../analysis/solver';
import { isError, type PackLoad, type PackReport } from '../../packs';
import type { Services } from '../services';
import { DEFAULT_SEEDS } from './check';
import { authorsOf, contentOf, digestOf, type DungeonContent } from './dungeon-content';
import { type DungeonProblem, needsProof } from './proofs';

type Objection = Pick<Finding, 'severity' | 'code' | 'message' | 'path'>;

/** Proves, as `check` does but on another thread, each dungeon that a player's pack has a hand in. */
export class Prover {
  private readonly byDigest = new Map<string, readonly Objection[]>();

  constructor(private readonly services: Services) {}

  /** Rejects once the signal is aborted, and leaves no thread behind. */
  async prove(load: PackLoad, signal: AbortSignal): Promise<DungeonProblem[]> {
    const thread = new SolverThread(this.services.startSolverWorker);
    const problems: DungeonProblem[] = [];
    try {
      for (const { id } of load.registry.all('dungeon')) {
        // Gathering the content of hundreds of dungeons at once would hold up a command.
        await setImmediate(undefined, { signal });
        const content = contentOf(load.registry, id);
        const authors = authorsOf(content, load).filter(needsProof);
        if (authors.length === 0) continue;
        const objections = await this.objectionsTo(content, thread, signal);
        problems.push(...objections.flatMap((objection) => place(objection, id, authors, load)));
      }
      return problems;
    } finally {
      await thread.stop();
    }
  }

  private async objectionsTo(
    content: DungeonContent,
    thread: SolverThread,
    signal: AbortSignal,
  ): Promise<readonly Objection[]> {
    const digest = digestOf(content);
    try {
      const found =
        this.byDigest.get(digest) ?? (await thread.prove({ ...content, seeds: DEFAULT_SEEDS }, signal));
      this.byDigest.set(digest, found);
      return found;
    } catch (cause) {
      signal.throwIfAborted();
      this.services.log.warn(`The solver failed on ${content.dungeonId}.`, cause);
      const message = `The solver failed, so this dungeon is not proved: ${describeError(cause)}`;
      return [{ severity: 'warning', code: 'unproved', message, path: [] }];
    }
  }
}

/** An error that shows in none of the player's files is the doing of those that patch what the dungeon uses. */
function place(
  { severity, code, message, path }: Objection,
  dungeonId: string,
  authors: readonly PackReport[],
  load: PackLoad,
): DungeonProblem[] {
  const location = load.locate(dungeonId, path);
  if (!location) return [];
  const problem = { severity, code, message, ...location };
  const writers = authors.filter(({ files }) => files.some(({ file }) => file === location.file));
  const answerable = writers.length === 0 && isError(problem) ? authors : writers;
  return [{ ...problem, dungeonId, packIds: answerable.map(({ id }) => id) }];
}
