import { readdirSync } from 'node:fs';
import { vi } from 'vitest';
import type { SteamClient } from '../../src-main/steam/client';

export const APP_ID = 480;
/** Past what a JSON number can hold. */
export const NEW_ITEM_ID = 9007199254740993n;

type Workshop = SteamClient['workshop'];

/** Steam as steamworks.js declares it. `npm run typecheck` holds this file to those declarations. */
export function fakeSteam() {
  const subscribed = new Map<bigint, { folder: string; timestamp: number } | null>();
  const uploads: {
    itemId: bigint;
    details: Parameters<Workshop['updateItemWithCallback']>[1];
    files: string[];
  }[] = [];
  const achievements = new Set<string>();
  const presence = new Map<string, string | null | undefined>();

  const client = {
    achievement: {
      activate: vi.fn((name: string) => achievements.add(name).has(name)),
      isActivated: (name) => achievements.has(name),
    },
    apps: { availableGameLanguages: () => ['english'], currentGameLanguage: () => 'english' },
    localplayer: {
      getSteamId: () => ({
        steamId64: 76561198000000001n,
        steamId32: 'STEAM_0:1:19867136',
        accountId: 39734273,
      }),
      setRichPresence: (key, value) => void presence.set(key, value),
    },
    utils: {
      isSteamRunningOnSteamDeck: vi.fn(() => false),
      showGamepadTextInput: vi.fn<SteamClient['utils']['showGamepadTextInput']>(),
    },
    workshop: {
      getSubscribedItems: vi.fn(() => [...subscribed.keys()]),
      state: (id) => (subscribed.get(id) ? 5 : 1),
      download: vi.fn<Workshop['download']>(),
      installInfo: (id) => {
        const item = subscribed.get(id);
        return item ? { ...item, sizeOnDisk: 1n } : null;
      },
      createItem: vi.fn<Workshop['createItem']>(() =>
        Promise.resolve({ itemId: NEW_ITEM_ID, needsToAcceptAgreement: true }),
      ),
      updateItemWithCallback: vi.fn<Workshop['updateItemWithCallback']>(
        (itemId, details, _, succeed, __, progress) => {
          const files = readdirSync(details.contentPath ?? '', { recursive: true, encoding: 'utf8' });
          uploads.push({ itemId, details, files: files.map((file) => file.replaceAll('\\', '/')).sort() });
          progress?.({ status: 3, progress: 1n, total: 4n });
          setImmediate(succeed, { itemId, needsToAcceptAgreement: uploads.length === 1 });
        },
      ),
    },
  } satisfies SteamClient;

  return { client, subscribed, uploads, achievements, presence };
}
