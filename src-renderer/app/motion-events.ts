const MOTION_EVENTS = /^(animation|transition)/;

/**
 * React listens to its container for every kind of event. Once anything listens for those of animations, each of them
 * costs the browser a further frame, and it holds a key's answer back until that frame is over. No screen uses them.
 */
export function refuseMotionListeners(container: HTMLElement): void {
  const listen = container.addEventListener.bind(container);
  container.addEventListener = (...[type, ...rest]: Parameters<HTMLElement['addEventListener']>): void => {
    if (!MOTION_EVENTS.test(type)) listen(type, ...rest);
  };
}
