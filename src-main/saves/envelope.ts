import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { type Message, phrase } from '../../src-shared/words';
import { err, ok, type Result } from '../core/foundation';
import { causeOfDiskError, errorCode } from './disk-errors';
import { migrate, newestFormat, type DocumentKind, type Migration } from './migrations';
import { retryWhileBusy } from './retry';

export interface DocumentFormat<Data> {
  readonly kind: DocumentKind;
  readonly schema: z.ZodType<Data>;
  readonly migrations: readonly Migration[];
}

/** `unreadable` is the disk's refusal: the file itself may be sound. */
export interface ReadFault {
  readonly kind: 'missing' | 'unreadable' | 'damaged' | 'newer';
  /** A sentence that names the file. */
  readonly reason: Message;
}

export interface Sealed {
  readonly text: string;
  readonly checksum: string;
}

// A later format may change every other field, so its number is read on its own.
const versionSchema = z.object({ format: z.int().min(1) });
const envelopeSchema = versionSchema.extend({ kind: z.string(), checksum: z.string(), data: z.unknown() });

function checksumOf(json: string): string {
  return hash('sha256', json);
}

/** Wraps data in its format number and checksum. */
export function seal<Data>({ kind, migrations }: DocumentFormat<Data>, data: Data): Sealed {
  const json = JSON.stringify(data);
  const checksum = checksumOf(json);
  const head = `"format":${newestFormat(migrations)},"kind":"${kind}","checksum":"${checksum}"`;
  return { text: `{${head},"data":${json}}\n`, checksum };
}

function damaged(reason: Message): Result<never, ReadFault> {
  return err({ kind: 'damaged', reason });
}

function parseJson(text: string, file: string): Result<unknown, ReadFault> {
  // Trimming also drops the byte order mark that an editor may add.
  const trimmed = text.trim();
  if (trimmed === '') return damaged(phrase('{file} is empty.', { file }));
  try {
    return ok<unknown>(JSON.parse(trimmed));
  } catch {
    return damaged(phrase('{file} is cut off or garbled.', { file }));
  }
}

export function unseal<Data>(
  document: DocumentFormat<Data>,
  text: string,
  file: string,
): Result<Data, ReadFault> {
  const parsed = parseJson(text, file);
  if (!parsed.success) return parsed;

  const newest = newestFormat(document.migrations);
  const format = versionSchema.safeParse(parsed.value).data?.format ?? 0;
  if (format > newest) {
    const reason = phrase(
      '{file} was written by a newer version of Dreadward (format {format}; this one reads up to {newest}).',
      { file, format, newest },
    );
    return err({ kind: 'newer', reason });
  }

  const envelope = envelopeSchema.safeParse(parsed.value).data;
  if (envelope?.kind !== document.kind)
    return damaged(phrase('{file} is not a Dreadward {kind} file.', { file, kind: document.kind }));
  if (checksumOf(JSON.stringify(envelope.data ?? null)) !== envelope.checksum) {
    return damaged(phrase('{file} is garbled: its checksum does not match.', { file }));
  }
  return checkShape(
    document,
    migrate(envelope.data, { kind: document.kind, format }, document.migrations),
    file,
  );
}

function checkShape<Data>(
  { schema }: DocumentFormat<Data>,
  data: unknown,
  file: string,
): Result<Data, ReadFault> {
  const checked = schema.safeParse(data);
  if (checked.success) return ok(checked.data);
  const [issue] = checked.error.issues;
  return damaged(
    phrase('{file} holds a wrong value at "{field}" ({fault}).', {
      file,
      field: issue?.path.join('.') ?? '',
      fault: issue?.message ?? '',
    }),
  );
}

export function readDocument<Data>(document: DocumentFormat<Data>, path: string): Result<Data, ReadFault> {
  let text: string;
  try {
    text = retryWhileBusy(() => readFileSync(path, 'utf8'));
  } catch (error) {
    if (errorCode(error) === 'ENOENT')
      return err({ kind: 'missing', reason: phrase('{file} is missing.', { file: path }) });
    return err({
      kind: 'unreadable',
      reason: phrase('{file} cannot be read: {cause}.', { file: path, cause: causeOfDiskError(error) }),
    });
  }
  return unseal(document, text, path);
}
