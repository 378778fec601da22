import type { GameView } from '../../src-shared/views/game';
import { gameView } from '.';

/** Calls back for each view that moves the game on. A view that is only fetched again plays nothing twice. */
export function onNewView(listener: (view: GameView, before: GameView) => void): () => void {
  let last = gameView.get();
  return gameView.subscribe(() => {
    const [before, view] = [last, gameView.get()];
    last = view;
    if (before && view && view.revision !== before.revision) listener(view, before);
  });
}
