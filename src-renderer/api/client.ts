import { API_PATH, MEDIA_PATH, BRIDGE_NAME, DESKTOP_ADDRESS } from '../../src-shared/bridge';
import type { GameApi } from '../../src-shared/channels';
import { t } from '../../src-shared/words';

declare global {
  interface Window {
    readonly [BRIDGE_NAME]?: GameApi;
  }
}

const desktopApi = typeof window === 'undefined' ? undefined : window[BRIDGE_NAME];

/** No call rejects: a host that cannot be reached is a reply with the code `HOST_UNREACHABLE`. */
export const api: GameApi = desktopApi ?? createWebApi();

export function mediaUrl(id: string): string {
  return `${desktopApi ? DESKTOP_ADDRESS : ''}${MEDIA_PATH}${encodeURIComponent(id)}`;
}

/** A proxy, because listing the channels would bring all their schemas into the page. */
function createWebApi(): GameApi {
  return new Proxy({} as GameApi, {
    get: (_, channel: string) => (request: unknown) => post(channel, request),
  });
}

async function post(channel: string, request: unknown): Promise<unknown> {
  try {
    const response = await fetch(API_PATH + channel, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(request),
    });
    return await response.json();
  } catch {
    const message = t('The game has stopped. Start it again, and open the new address that it prints.');
    return { success: false, error: { code: 'HOST_UNREACHABLE', message } };
  }
}
