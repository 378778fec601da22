import { flushSync } from 'react-dom';
import type { Command } from '../../src-shared/commands';
import type { GameView } from '../../src-shared/views/game';
import { api } from '../api';
import { holdInputDuring } from '../input/dispatch';
import { createStore, useStore } from '../state/store';
import { showToast } from '../state/toasts';
import { createSession } from './session';

export const gameView = createStore<GameView | null>(null);

const session = createSession(api, {
  onView(view) {
    // Held input is replayed against the page, so the page must be up to date first.
    flushSync(() => {
      gameView.set(view);
    });
  },
  onError(error) {
    showToast('error', error.message);
  },
});

export const refreshView = session.refresh;

/** Input waits until the answer is on screen. A refusal is shown to the player. */
export function send(command: Command): void {
  void holdInputDuring(session.send(command));
}

/** The host's latest view, or null before its first answer. */
export function useGameView(): GameView | null {
  return useStore(gameView);
}
