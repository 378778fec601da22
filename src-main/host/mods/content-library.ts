import { setTimeout } from 'node:timers/promises';
import { assertBaseLoaded, ContentError, formatProblem, loadGame, withBaseProblems } from '../../packs';
import type { HostServices } from '../services';
import { gameOptions } from './game-options';
import { type LibraryLoad, needsProof } from './proofs';
import { Prover } from './prover';

interface ReloadOptions {
  /** The proofs wait this long, where another load is likely to follow and cut them short. */
  readonly proveAfterMs?: number;
}

/** The content that new runs begin with. Each load is built afresh and then swapped in. */
export interface ContentLibrary {
  current: () => LibraryLoad;
  /** Where the base game or the tuning has become faulty, the last good content stays, with those problems added. */
  reload: (options?: ReloadOptions) => Promise<LibraryLoad>;
  /** Calls the listener after each reload, and after its proofs. Returns a function that stops this. */
  subscribe: (listener: (load: LibraryLoad) => void) => () => void;
  close: () => Promise<void>;
}

/** Rejects with a `ContentError` where the base game or the tuning is faulty. */
export async function openContentLibrary(services: HostServices): Promise<ContentLibrary> {
  const listeners = new Set<(load: LibraryLoad) => void>();
  let lastGood = await loadPlayable(services);
  let current = lastGood;
  let queue: Promise<unknown> = Promise.resolve();
  const prover = new Prover(services);
  let proofControl = new AbortController();
  let proofsEnded: Promise<unknown> = Promise.resolve();

  function publish(load: LibraryLoad): void {
    current = load;
    for (const listener of listeners) listener(load);
    services.changes.announce('packs');
  }

  /** Gives up the proofs of any earlier load. */
  function proveCurrent({ proveAfterMs = 0 }: ReloadOptions = {}): void {
    proofControl.abort();
    if (current.dungeonProblems) return;
    const { signal } = (proofControl = new AbortController());
    const proving = setTimeout(proveAfterMs, current, { signal })
      .then((load) => prover.prove(load, signal))
      .then((dungeonProblems) => {
        if (!signal.aborted) publish({ ...current, dungeonProblems });
      })
      .catch((cause: unknown) => {
        if (!signal.aborted) services.log.error('The packs could not be proved.', cause);
      });
    proofsEnded = Promise.all([proofsEnded, proving]);
  }

  async function swap(options?: ReloadOptions): Promise<LibraryLoad> {
    const loadNumber = current.loadNumber + 1;
    try {
      lastGood = await loadPlayable(services, loadNumber);
      publish(lastGood);
    } catch (cause) {
      if (!(cause instanceof ContentError)) throw cause;
      services.log.warn(cause.message);
      publish({
        ...lastGood,
        ...withBaseProblems(lastGood, cause.problems),
        loadNumber,
      });
    }
    proveCurrent(options);
    return current;
  }

  // One load at a time, so that a slow one cannot replace the result of a later one.
  function reload(options?: ReloadOptions): Promise<LibraryLoad> {
    const load = queue.then(() => swap(options));
    queue = load.catch((cause: unknown) => {
      services.log.error('The packs could not be reloaded.', cause);
    });
    return load;
  }

  proveCurrent();
  const stopWatching = services.steam.onWorkshopChange(() => void reload());
  return {
    current: () => current,
    reload,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      stopWatching();
      listeners.clear();
      await queue;
      proofControl.abort();
      await proofsEnded;
    },
  };
}

async function loadPlayable(services: HostServices, loadNumber = 1): Promise<LibraryLoad> {
  const load = await loadGame(gameOptions(services));
  assertBaseLoaded(load);
  for (const { id, status, problems } of load.packs) {
    const [first] = problems;
    if (status === 'faulty' && first)
      services.log.warn(`The pack ${id} is left out. ${formatProblem(first)}`);
  }
  return { ...load, loadNumber, dungeonProblems: load.packs.some(needsProof) ? null : [] };
}
