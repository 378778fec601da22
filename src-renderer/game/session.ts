import type { GameApi, HostError } from '../../src-shared/channels';
import type { Command } from '../../src-shared/commands';
import type { GameView } from '../../src-shared/views/game';

export interface SessionOutlets {
  readonly onView: (view: GameView) => void;
  readonly onError: (error: HostError) => void;
}

export interface Session {
  /** Resolves once the answer is on screen. */
  readonly send: (command: Command) => Promise<void>;
  /** Asks for the view again, after something other than a command has changed the game. */
  readonly refresh: () => Promise<void>;
}

/** Talks to the host one request at a time, so that each command answers the newest view. */
export function createSession(
  host: Pick<GameApi, 'getView' | 'sendCommand'>,
  { onView, onError }: SessionOutlets,
): Session {
  let revision = 0;
  let lastRequest = Promise.resolve();

  function inTurn(request: () => Promise<void>): Promise<void> {
    lastRequest = lastRequest.then(request, request);
    return lastRequest;
  }

  function show(view: GameView): void {
    revision = view.revision;
    onView(view);
  }

  async function fetchView(): Promise<void> {
    const reply = await host.getView(null);
    if (reply.success) show(reply.value);
    else onError(reply.error);
  }

  async function deliver(command: Command): Promise<void> {
    const reply = await host.sendCommand({ revision, command });
    if (reply.success) {
      show(reply.value);
      return;
    }
    onError(reply.error);
    // A refusal may mean that this window has fallen behind the game.
    await fetchView();
  }

  return { send: (command) => inTurn(() => deliver(command)), refresh: () => inTurn(fetchView) };
}
