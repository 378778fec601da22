import { createStore } from '../state/store';

/** Each emblem's outline in a 512-unit square. They load behind the first screen, and never delay it. */
export const emblemPaths = createStore<ReadonlyMap<string, string>>(new Map());

export async function loadEmblems(): Promise<void> {
  const { default: paths } = await import('virtual:emblems');
  emblemPaths.set(new Map(Object.entries(paths)));
}
