import type { SteamLibrary } from './client';

/** Rejects where the optional package is missing, or has no addon for this system. */
export async function importLibrary(): Promise<SteamLibrary> {
  return (await import('steamworks.js')).default;
}
