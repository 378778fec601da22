import { editorChannels } from '../../src-shared/channels/editor';
import { FolderLock } from '../saves';
import type { Dispatch } from './dispatch';
import { createDispatch } from './dispatch';
import { createPlanHandlers } from './dungeon-plan';
import { openEditor } from './editor';
import { createFigureHandlers } from './figures';
import { createGameHandlers, openGameSession, QuitGuard } from './game';
import { inLanguage } from './language-scope';
import { followLanguage } from './languages';
import { createModsHandlers } from './mods';
import { openContentLibrary } from './mods/content-library';
import { serveMedia } from './mods/served-media';
import { createPlatformHandlers } from './platform-handlers';
import type { HostServices } from './services';
import type { Asset } from './assets';
import { openStudio } from './studio';
import { createFormHandlers } from './studio/forms';
import { ContentWatch } from './studio/watcher';
import { createSteamHandlers } from './workshop/handlers';

/** Serves the IPC contract. It knows neither Electron nor HTTP. */
export interface GameHost {
  readonly handle: Dispatch;
  readonly readMedia: (id: string) => Asset | undefined;
  /** Where quitting would lose play this is false, and the page asks the player what to do. */
  readonly mayQuit: () => boolean;
  /** Once closed: what was played and could not be saved, in words, or null. */
  readonly describeLoss: () => string | null;
  /** For words that a shell shows itself. */
  readonly inLanguage: <Value>(work: () => Value) => Value;
  /** Finishes writing, stops all background work and gives up the data folder. */
  readonly close: () => Promise<void>;
}

/** Rejects, with a message for the player, where the game cannot start. */
export async function openGameHost(services: HostServices): Promise<GameHost> {
  const [library] = await Promise.all([
    openContentLibrary(services),
    new FolderLock(services.folders.data).outwait(),
  ]);
  const language = followLanguage(services, library.current);
  const speaking = <Value>(work: () => Value): Value => inLanguage(() => language().words, work);
  try {
    const session = speaking(() => openGameSession({ services, library }));
    const watch = new ContentWatch(services, library);
    const studio = speaking(() => openStudio({ services, library, session, watch }));
    const editor = openEditor({ services, library, watch });
    const forms = createFormHandlers(library);
    const quitGuard = new QuitGuard(services, session);
    const handlers = {
      ...createPlatformHandlers(services, language),
      ...createGameHandlers(session),
      ...createFigureHandlers(library),
      ...forms,
      ...createModsHandlers({ services, library }),
      ...createSteamHandlers({ services, library }),
      ...editor.handlers,
      ...createPlanHandlers({ editor, forms, library }),
      ...studio.handlers,
      ...quitGuard.handlers,
    };
    const dispatch = createDispatch(handlers, services.log);
    return {
      handle(channel, request) {
        const serve = (): ReturnType<Dispatch> => speaking(() => dispatch(channel, request));
        // An edit is answered before the game has loaded it. Whatever comes next must not play the old content.
        const isEditing =
          Object.hasOwn(editorChannels, channel) ||
          channel === 'editDungeonPlan' ||
          channel === 'awaitChanges';
        return (isEditing ? undefined : watch.catchUp())?.then(serve) ?? serve();
      },
      readMedia: serveMedia(library, services.changes),
      mayQuit: () => speaking(() => quitGuard.mayQuit()),
      describeLoss: () => speaking(() => quitGuard.describeLoss()),
      inLanguage: speaking,
      close: async () => {
        speaking(() => session.close());
        await Promise.all([studio.close(), watch.close(), library.close()]);
      },
    };
  } catch (cause) {
    await library.close();
    throw cause;
  }
}
