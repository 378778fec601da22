import { protocol } from 'electron';
import { DESKTOP_ADDRESS, DESKTOP_SCHEME } from '../../src-shared/bridge';
import type { Site } from '../host/site';
import { SECURITY_HEADERS } from '../host/site';

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: DESKTOP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function serveSite(site: Site): void {
  protocol.handle(DESKTOP_SCHEME, async ({ url }) => {
    const resource = url.startsWith(DESKTOP_ADDRESS) ? await site(new URL(url).pathname.slice(1)) : undefined;
    if (!resource) return new Response(null, { status: 404 });
    return new Response(resource.bytes, {
      headers: { ...SECURITY_HEADERS, 'Content-Type': resource.mimeType },
    });
  });
}
