import { inMegabytes, LIMITS } from '../limits';
import { wholeFile, type ProblemLog } from '../problems/problem';
import { decodeDocument } from './decode';
import type { JsonDocument } from './document';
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
  const document = decodeDocument(file, bytes, log);
  return { document, value: parseDocument(document, isIgnored, log) };
}
