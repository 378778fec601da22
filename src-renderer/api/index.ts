export { onHostChange } from './changes';
export { api, artUrl } from './client';
