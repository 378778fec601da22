import { createStore, useStore } from '../state/store';

/** `game` is whichever screen the host is on: the camp, a run or a run's end. */
export type Route = 'title' | 'game' | 'ending' | 'mods' | 'studio' | 'settings' | 'credits';

export const trail = createStore<readonly Route[]>(['title']);

/** Going to a screen that is already on the trail returns to it, so the trail never loops. */
export function goTo(route: Route): void {
  const routes = trail.get();
  const index = routes.indexOf(route);
  trail.set(index < 0 ? [...routes, route] : routes.slice(0, index + 1));
}

export function goBack(): void {
  goTo(trail.get().at(-2) ?? 'title');
}

export function useRoute(): Route {
  return useStore(trail).at(-1) ?? 'title';
}
