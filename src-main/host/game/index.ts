import type { gameChannels } from '../../../src-shared/channels/game';
import { err } from '../../core/foundation/result';
import type { HandlersFor } from '../handlers';
import type { ContentLibrary } from '../mods/content-library';
import type { HostServices } from '../services';

export interface GameSession {
  close: () => void;
}

export function openGameSession(_parts: { services: HostServices; library: ContentLibrary }): GameSession {
  return { close: () => undefined };
}

export function createGameHandlers(_session: GameSession): HandlersFor<typeof gameChannels> {
  const refusal = err({ code: 'NO_GAME', message: 'No game is open.' });
  return { getView: () => refusal, sendCommand: () => refusal };
}
