import type { SteamClient } from './client';

const POLL_EVERY_MS = 5000;

/** Bits of Steam's EItemState. */
const INSTALLED = 4;
const DOWNLOADING = 16;
const DOWNLOAD_PENDING = 32;

export interface InstalledItem {
  readonly folder: string;
  /** Changes with each update of the item. */
  readonly timestamp: number;
}

/** Also asks Steam for the items that it has not begun to download, as it may not while the game runs. */
export function installedItems({ workshop }: SteamClient): InstalledItem[] {
  return workshop.getSubscribedItems().flatMap((id) => {
    const state = workshop.state(id);
    if (!(state & (INSTALLED | DOWNLOADING | DOWNLOAD_PENDING))) workshop.download(id, false);
    const info = state & INSTALLED ? workshop.installInfo(id) : null;
    return info ? [{ folder: info.folder, timestamp: info.timestamp }] : [];
  });
}

/** The library has no event for an install, so this polls. Returns a function that stops it. */
export function watchSubscriptions(list: () => readonly InstalledItem[], onChange: () => void): () => void {
  let known = JSON.stringify(list());
  const timer = setInterval(() => {
    const now = JSON.stringify(list());
    if (now === known) return;
    known = now;
    onChange();
  }, POLL_EVERY_MS).unref();
  return () => clearInterval(timer);
}
