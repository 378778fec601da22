import { createStore, useStore } from '../state/store';
import { onHostChange } from './changes';
import { mediaUrl } from './client';

const artChanges = createStore(0);

export function followArtChanges(): void {
  onHostChange('art', () => artChanges.set(artChanges.get() + 1));
}

/** The address changes whenever a pack's file does, since a page never asks twice for one that it holds. */
export function currentUrl(mediaId: string): string {
  return `${mediaUrl(mediaId)}?${String(artChanges.get())}`;
}

export function useArtUrl(imageId: string | null): string | null {
  const count = useStore(artChanges);
  return imageId === null ? null : `${mediaUrl(imageId)}?${String(count)}`;
}
