import type { Resource } from '../site';
import type { HostServices } from '../services';

export interface ContentLibrary {
  current: () => { readArt: (id: string) => Resource | undefined };
  close: () => Promise<void>;
}

export function openContentLibrary(_services: HostServices): Promise<ContentLibrary> {
  return Promise.resolve({ current: () => ({ readArt: () => undefined }), close: () => Promise.resolve() });
}
