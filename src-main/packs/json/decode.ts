import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Turns bytes into text: UTF-8, or whatever a byte-order mark says. */
export function decodeText(bytes: Buffer): string {
  return legacyHookDecode(bytes);
}

/** Where the decoded text first differs from what was written, if it does. */
export function firstMisreadOffset(bytes: Buffer, text: string): number | undefined {
  // UTF-32, and UTF-16 with no mark, decode without complaint into text that is full of zeros.
  if (text.slice(0, 2).includes('\0')) return 0;
  if (getBOMEncoding(bytes)?.startsWith('utf-16') || isUtf8(bytes)) return undefined;
  // A replacement character that the file really holds is no fault.
  const masked = Buffer.from(bytes.toString('latin1').replaceAll('\xef\xbf\xbd', '?'), 'latin1');
  return decodeText(masked).indexOf('\ufffd');
}
