import { isUtf8 } from 'node:buffer';
import type { ProblemLog } from '../problems/problem';
import { JsonDocument } from './document';

const UTF8_BOM = Buffer.from([0xef, 0xbb, 0xbf]);

/** Turns bytes into text, in whichever encoding an editor saved them. */
export function decodeDocument(file: string, bytes: Buffer, log: ProblemLog): JsonDocument {
  const wide = utf16Of(bytes);
  if (wide) return new JsonDocument(file, new TextDecoder(wide).decode(bytes));

  const body = bytes[0] === UTF8_BOM[0] && UTF8_BOM.equals(bytes.subarray(0, 3)) ? bytes.subarray(3) : bytes;
  if (isUtf8(body)) return new JsonDocument(file, body.toString('utf8'));

  // Some Node releases read Windows-1252 as Latin-1, losing the curly quotes and the euro, unless they stream.
  const text = new TextDecoder('windows-1252').decode(body, { stream: true });
  const document = new JsonDocument(file, text);
  const message = 'This file is not UTF-8, so it was read as Windows-1252. Save it as UTF-8.';
  log.warning('encoding', message, document.at(Math.max(0, text.search(/\P{ASCII}/u))));
  return document;
}

/** JSON begins with an ASCII character, so UTF-16 shows by a zero byte even where it has no BOM. */
function utf16Of([first, second]: Buffer): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return undefined;
}
