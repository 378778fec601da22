import type { modsChannels } from '../../../src-shared/channels/mods';
import type { HandlersFor } from '../handlers';
import type { HostServices } from '../services';
import type { ContentLibrary } from './content-library';

export function createModsHandlers(_parts: {
  services: HostServices;
  library: ContentLibrary;
}): HandlersFor<typeof modsChannels> {
  return {};
}
