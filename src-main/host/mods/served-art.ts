import { createHash } from 'node:crypto';
import type { Asset } from '../assets';
import type { ChangeFeed } from '../changes';
import type { ContentLibrary } from './content-library';

/** Reads the packs' images for the page, and tells it when a reload changes one that it has asked for. */
export function serveArt(library: ContentLibrary, changes: ChangeFeed): (id: string) => Asset | undefined {
  const digests = new Map<string, string | undefined>();

  library.subscribe(({ readArt }) => {
    for (const [id, served] of digests) {
      const digest = digestOf(readArt(id));
      // An image that has gone leaves the screen with its entry, and may come back changed.
      if (digest === undefined || digest === served) continue;
      digests.delete(id);
      changes.announce('art');
    }
  });

  return (id) => {
    const image = library.current().readArt(id);
    digests.set(id, digestOf(image));
    return image;
  };
}

function digestOf(image: Asset | undefined): string | undefined {
  return image && createHash('sha256').update(image.bytes).digest('hex');
}
