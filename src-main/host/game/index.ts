import type { gameChannels } from '../../../src-shared/channels/game';
import { ok } from '../../core/foundation';
import type { HandlersFor } from '../handlers';
import { GameSession, type SessionParts } from './session';

export { QuitGuard } from './quit-guard';
export type { GameSession };

/** Throws, with a message for the player, where another game has the data folder. */
export function openGameSession(parts: SessionParts): GameSession {
  return new GameSession(parts);
}

export function createGameHandlers(session: GameSession): HandlersFor<typeof gameChannels> {
  return {
    getView: () => ok(session.getView()),
    sendCommand: (request) => session.sendCommand(request),
    getReckoning: ({ runId }) => session.getReckoning(runId),
    getHistory: ({ page }) => ok(session.getHistory(page)),
    getScore: ({ id }) => ok(session.getScore(id)),
  };
}
