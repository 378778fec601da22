import { use, type ComponentType, type ReactNode } from 'react';

export interface LazyScreen<Props> {
  (props: Props): ReactNode;
  readonly preload: () => Promise<unknown>;
}

/** Like React's `lazy`, but once preloaded it draws at once, without a frame of fallback. */
export function lazyScreen<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): LazyScreen<Props> {
  let loaded: ComponentType<Props> | undefined;
  let loading: Promise<ComponentType<Props>> | undefined;
  const preload = (): Promise<ComponentType<Props>> =>
    (loading ??= load().then((screen) => (loaded = screen)));

  function Screen(props: Props): ReactNode {
    const Loaded = loaded ?? use(preload());
    return <Loaded {...props} />;
  }
  return Object.assign(Screen, { preload });
}
