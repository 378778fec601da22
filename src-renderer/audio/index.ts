import { ActionEvent } from '../input/dispatch';

/** A page may make no sound before the player has acted, so none of the sound code is loaded until then. */
export function startSoundOnFirstInput(): void {
  const waiting = new AbortController();
  function start(): void {
    waiting.abort();
    requestIdleCallback(
      () =>
        void import('./soundtrack').then(({ playSoundtrack }) => {
          playSoundtrack();
        }),
      { timeout: 500 },
    );
  }
  for (const type of ['pointerdown', ActionEvent.type]) {
    window.addEventListener(type, start, { capture: true, signal: waiting.signal });
  }
}
