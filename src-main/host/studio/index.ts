import type { studioChannels } from '../../../src-shared/channels/studio';
import type { GameSession } from '../game';
import type { HandlersFor } from '../handlers';
import type { ContentLibrary } from '../mods/content-library';
import type { HostServices } from '../services';

export interface Studio {
  readonly handlers: HandlersFor<typeof studioChannels>;
  readonly close: () => Promise<void>;
}

export function openStudio(_parts: {
  services: HostServices;
  library: ContentLibrary;
  session: GameSession;
}): Studio {
  return { handlers: {}, close: () => Promise.resolve() };
}
