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

export function readJson(
  source: ReadableFile,
  log: ProblemLog,
  isIgnored: FieldFilter = isAnnotation,
): ParsedFile | undefined {
  const read = readDocument(source, log);
  return (
    read && {
      document: read.document,
      value: read.isMisread ? undefined : parseDocument(read.document, isIgnored, log),
    }
  );
}

/** Nothing, where the file cannot be read or its letters cannot be known. */
export function readText(source: ReadableFile, log: ProblemLog): JsonDocument | undefined {
  const read = readDocument(source, log);
  return read?.isMisread ? undefined : read?.document;
}

/** The one way in which a file that people edit is read. */
function readDocument(
  source: ReadableFile,
  log: ProblemLog,
): { document: JsonDocument; isMisread: boolean } | undefined {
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
  if (misread !== undefined) {
    const message = 'This file is not UTF-8, so its letters cannot be known. Save it as UTF-8.';
    log.error('encoding', message, document.at(misread));
  }
  return { document, isMisread: misread !== undefined };
}
