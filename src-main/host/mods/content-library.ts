import {
  assertBaseLoaded,
  ContentError,
  formatProblem,
  loadGame,
  withBaseProblems,
  type PackLoad,
} from '../../packs';
import type { HostServices } from '../services';
import { gameOptions } from './game-options';

/** The content that new runs begin with. Each load is built afresh and then swapped in. */
export interface ContentLibrary {
  current: () => PackLoad;
  /** Where the base game or the tuning has become faulty, the last good content stays, with those problems added. */
  reload: () => Promise<PackLoad>;
  /** Calls the listener after each reload. Returns a function that stops this. */
  subscribe: (listener: (load: PackLoad) => void) => () => void;
  close: () => Promise<void>;
}

/** Rejects with a `ContentError` where the base game or the tuning is faulty. */
export async function openContentLibrary(services: HostServices): Promise<ContentLibrary> {
  const listeners = new Set<(load: PackLoad) => void>();
  let lastGood = await loadPlayable(services);
  let current = lastGood;
  let queue: Promise<unknown> = Promise.resolve();

  async function swap(): Promise<PackLoad> {
    try {
      current = lastGood = await loadPlayable(services);
    } catch (cause) {
      if (!(cause instanceof ContentError)) throw cause;
      services.log.warn(cause.message);
      current = withBaseProblems(lastGood, cause.problems);
    }
    for (const listener of listeners) listener(current);
    services.changes.announce('packs');
    return current;
  }

  // One load at a time, so that a slow one cannot replace the result of a later one.
  function reload(): Promise<PackLoad> {
    const load = queue.then(swap);
    queue = load.catch((cause: unknown) => {
      services.log.error('The packs could not be reloaded.', cause);
    });
    return load;
  }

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
    },
  };
}

async function loadPlayable(services: HostServices): Promise<PackLoad> {
  const load = await loadGame(gameOptions(services));
  assertBaseLoaded(load);
  for (const { id, status, problems } of load.packs) {
    const [first] = problems;
    if (status === 'faulty' && first)
      services.log.warn(`The pack ${id} is left out. ${formatProblem(first)}`);
  }
  return load;
}
