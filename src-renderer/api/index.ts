export { currentUrl, followArtChanges, useArtUrl } from './art';
export { onHostChange } from './changes';
export { api } from './client';
