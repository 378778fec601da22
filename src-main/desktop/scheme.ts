import { protocol } from 'electron';
import { DESKTOP_ADDRESS, DESKTOP_SCHEME } from '../../src-shared/bridge';
import type { AssetReader } from '../host/assets';
import { SECURITY_HEADERS } from '../host/assets';

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: DESKTOP_SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function serveAssets(readAsset: AssetReader): void {
  protocol.handle(DESKTOP_SCHEME, async ({ url }) => {
    const asset = url.startsWith(DESKTOP_ADDRESS)
      ? await readAsset(new URL(url).pathname.slice(1))
      : undefined;
    if (!asset) return new Response(null, { status: 404 });
    return new Response(asset.bytes, {
      headers: { ...SECURITY_HEADERS, 'Content-Type': asset.mimeType },
    });
  });
}
