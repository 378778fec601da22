import type { Dispatch } from './dispatch';
import { createDispatch } from './dispatch';
import { createGameHandlers, openGameSession } from './game';
import { createModsHandlers } from './mods';
import { openContentLibrary } from './mods/content-library';
import { createPlatformHandlers } from './platform-handlers';
import type { HostServices } from './services';
import type { Asset } from './assets';
import { openStudio } from './studio';
import { createSteamHandlers } from './workshop/handlers';

/** Serves the IPC contract. It knows neither Electron nor HTTP. */
export interface GameHost {
  readonly handle: Dispatch;
  readonly readArt: (id: string) => Asset | undefined;
  /** Finishes writing, stops all background work and gives up the data folder. */
  readonly close: () => Promise<void>;
}

/** Rejects, with a message for the player, where the game cannot start. */
export async function openGameHost(services: HostServices): Promise<GameHost> {
  const library = await openContentLibrary(services);
  try {
    const session = openGameSession({ services, library });
    const studio = openStudio({ services, library, session });
    const handlers = {
      ...createPlatformHandlers(services),
      ...createGameHandlers(session),
      ...createModsHandlers({ services, library }),
      ...createSteamHandlers({ services, library }),
      ...studio.handlers,
    };
    return {
      handle: createDispatch(handlers, services.log),
      readArt: (id) => library.current().readArt(id),
      close: async () => {
        session.close();
        await Promise.all([studio.close(), library.close()]);
      },
    };
  } catch (cause) {
    await library.close();
    throw cause;
  }
}
