import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { LIMITS } from '../limits';
import { placeOf, type ProblemLog } from '../problems/problem';
import { quote } from '../problems/wording';
import type { JsonDocument } from './document';
import { adviseOn } from './syntax-advice';
import { isList, type JsonObject } from './values';

/** Tells the fields that are to be dropped from a parsed file. */
export type FieldFilter = (key: string) => boolean;

const PLAIN_FIELD = { enumerable: true, writable: true, configurable: true };

/** Ends a visit, which has no other way to stop. */
class Abandoned extends Error {}

/** A list or object that has begun and not ended. */
interface Open {
  readonly value: unknown[] | JsonObject;
  /** An object's keys, and where each is written. */
  readonly keys: string[];
  readonly offsets: number[];
  size: number;
}

/**
 * Parses JSON with comments and trailing commas, and logs its faults. After a missing comma or a repeated key the
 * meaning is still plain, so it reads on. Returns `undefined` where no sense can be made of it.
 */
export function parseDocument(document: JsonDocument, isIgnored: FieldFilter, log: ProblemLog): unknown {
  const file: unknown[] = [];
  try {
    visit(document.text, valueBuilder(file, document, isIgnored, log), { allowTrailingComma: true });
    return file[0];
  } catch (cause) {
    if (cause instanceof Abandoned) return undefined;
    throw cause;
  }
}

function opened(value: Open['value']): Open {
  return { value, keys: [], offsets: [], size: 0 };
}

function put({ value: holder, keys }: Open, value: unknown): void {
  const key = keys.at(-1) ?? '';
  if (isList(holder)) holder.push(value);
  // Assigning to this one name would set the prototype.
  else if (key === '__proto__') Object.defineProperty(holder, key, { ...PLAIN_FIELD, value });
  else holder[key] = value;
}

/** Limits are checked as each value begins, so that a file past one is refused before the rest of it is read. */
function valueBuilder(
  file: unknown[],
  document: JsonDocument,
  isIgnored: FieldFilter,
  log: ProblemLog,
): JSONVisitor {
  const outer: Open[] = [];
  let current = opened(file);
  let values = 0;

  function refuse(message: string, offset: number): never {
    log.error('too-large', message, document.at(offset));
    throw new Abandoned();
  }

  function count(offset: number): void {
    if (++values > LIMITS.jsonValues)
      refuse(`A file holds at most ${LIMITS.jsonValues} values. Split it.`, offset);
    const isListOfEntries = outer.length === 1 && isList(current.value);
    if (!isListOfEntries && current.size++ >= LIMITS.members) {
      refuse(`A list or an object has at most ${LIMITS.members} members.`, offset);
    }
  }

  function begin(offset: number, value: Open['value']): void {
    count(offset);
    put(current, value);
    if (outer.push(current) > LIMITS.nesting) refuse(`Values nest at most ${LIMITS.nesting} deep.`, offset);
    current = opened(value);
  }

  function end(): void {
    for (const key of current.keys) if (isIgnored(key)) Reflect.deleteProperty(current.value, key);
    current = outer.pop() ?? current;
  }

  return {
    onLiteralValue(value: unknown, offset) {
      count(offset);
      put(current, value);
    },
    onArrayBegin: (offset) => begin(offset, []),
    onObjectBegin: (offset) => begin(offset, {}),
    onArrayEnd: end,
    onObjectEnd: end,
    onObjectProperty(key, offset) {
      const { value, keys, offsets } = current;
      keys.push(key);
      offsets.push(offset);
      if (!Object.hasOwn(value, key)) return;
      const message = (): string =>
        `${quote(key)} is already set at ${placeOf(document.at(offsets[keys.indexOf(key)] ?? 0))}. Keep one.`;
      log.error('duplicate-key', message, () => document.at(offset));
    },
    onError(error, offset, length) {
      const advice = adviseOn(document, error, offset, length);
      log.error('syntax', advice.message, () => document.at(advice.offset));
      const next = document.text[offset] ?? '';
      if (printParseErrorCode(error) !== 'CommaExpected' || !/["{[]/.test(next)) throw new Abandoned();
    },
  };
}
