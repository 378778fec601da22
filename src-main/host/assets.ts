import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { MEDIA_PATH } from '../../src-shared/bridge';

/** The page may load and call its own origin, and nothing else: this is what keeps the game offline. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob: data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SECURITY_HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};

const MIME_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff', 'font/woff'],
  ['.woff2', 'font/woff2'],
]);

export interface Asset {
  readonly bytes: Uint8Array;
  readonly mimeType: string;
}

/** Finds what a path below the page's address names. The path is as in a URL, without a leading slash. */
export type AssetReader = (urlPath: string) => Promise<Asset | undefined>;

/** The built renderer and the packs' images and sounds. All are looked up by name; no request is ever joined to a path. */
export function createAssetReader(
  rendererFolder: string,
  readMedia: (id: string) => Asset | undefined,
): AssetReader {
  const files = new Map(listFiles(rendererFolder, ''));
  return async (urlPath) => {
    const name = decode(urlPath) || 'index.html';
    if (name.startsWith(MEDIA_PATH)) return readMedia(name.slice(MEDIA_PATH.length));
    const file = files.get(name);
    if (!file) return undefined;
    const mimeType = MIME_TYPES.get(path.extname(file)) ?? 'application/octet-stream';
    return { bytes: await readFile(file), mimeType };
  };
}

function listFiles(folder: string, prefix: string): [name: string, file: string][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? listFiles(file, `${prefix}${entry.name}/`) : [[prefix + entry.name, file]];
  });
}

function decode(urlPath: string): string {
  try {
    return decodeURIComponent(urlPath);
  } catch {
    return urlPath;
  }
}
