import type { figureChannels } from '../../src-shared/channels/figures';
import { ok } from '../core/foundation';
import { presentDrawing } from '../presentation/figures/drawing';
import { presentSitters } from '../presentation/figures/sitters';
import type { HandlersFor } from './handlers';
import type { ContentLibrary } from './mods/content-library';

export function createFigureHandlers(library: ContentLibrary): HandlersFor<typeof figureChannels> {
  return {
    getDrawing: (request) => ok(presentDrawing(library.current().registry, request)),
    getSitters: () => ok(presentSitters(library.current().registry)),
  };
}
