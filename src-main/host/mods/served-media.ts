import { createHash } from 'node:crypto';
import type { Asset } from '../assets';
import type { ChangeFeed } from '../changes';
import type { ContentLibrary } from './content-library';

/** Reads the packs' images and sounds for the page, and tells it when a reload changes one that it has asked for. */
export function serveMedia(library: ContentLibrary, changes: ChangeFeed): (id: string) => Asset | undefined {
  const digests = new Map<string, string | undefined>();

  library.subscribe(({ readMedia }) => {
    for (const [id, served] of digests) {
      const digest = digestOf(readMedia(id));
      // A file that has gone leaves the page with its entry, and may come back changed.
      if (digest === undefined || digest === served) continue;
      digests.delete(id);
      changes.announce('art');
    }
  });

  return (id) => {
    const media = library.current().readMedia(id);
    digests.set(id, digestOf(media));
    return media;
  };
}

function digestOf(media: Asset | undefined): string | undefined {
  return media && createHash('sha256').update(media.bytes).digest('hex');
}
