import { inMegabytes, LIMITS } from '../limits';
import { wholeFile, type ProblemLog } from '../problems/problem';
import { decodeText, firstMisreadOffset } from './decode';
import { JsonDocument } from './document';
import { parseDocument, type FieldFilter } from './parse';
import { isAnnotation } from './values';

export interface ReadableFile {
  /** Its path as it is shown to people. */
  readonly file: string;
  readonly size: number;
  read(): Buffer;
}

export interface ParsedFile {
  readonly document: JsonDocument;
  /** `undefined` where the text is broken. */
  readonly value: unknown;
}

/** The one way in which a file that people edit is read. */
export function readJson(
  source: ReadableFile,
  log: ProblemLog,
  isIgnored: FieldFilter = isAnnotation,
): ParsedFile | undefined {
  const { file, size } = source;
  if (size > LIMITS.jsonBytes) {
    const message = `This file is ${inMegabytes(size)}, and the limit is ${inMegabytes(LIMITS.jsonBytes)}. Split it.`;
    log.error('too-large', message, wholeFile(file));
    return undefined;
  }

  const bytes = log.attempt(file, () => source.read());
  if (!bytes) return undefined;
  const document = new JsonDocument(file, decodeText(bytes));
  const misread = firstMisreadOffset(bytes, document.text);
  if (misread === undefined) return { document, value: parseDocument(document, isIgnored, log) };

  const message = 'This file is not UTF-8, so its letters cannot be known. Save it as UTF-8.';
  log.error('encoding', message, document.at(misread));
  return { document, value: undefined };
}
