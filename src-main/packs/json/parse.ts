import { printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { LIMITS } from '../limits';
import { placeOf, type ProblemLog } from '../problems/problem';
import { quote } from '../problems/wording';
import type { JsonDocument } from './document';
import { adviseOn } from './syntax-advice';
import type { JsonObject } from './values';

/** Tells the fields that are to be dropped from a parsed file. */
export type FieldFilter = (key: string) => boolean;

const PLAIN_FIELD = { enumerable: true, writable: true, configurable: true };

/** Ends a visit, which has no other way to stop. */
class Abandoned extends Error {}

/** A list or object that has begun and not ended. */
interface Open {
  readonly values: unknown[];
  /** An object's keys, one for each value, and where each was first written. */
  readonly fields?: { readonly keys: string[]; readonly offsets: Map<string, number> };
}

/**
 * Parses JSON with comments and trailing commas, and logs its faults. After a missing comma or a repeated key the
 * meaning is still plain, so it reads on. Returns `undefined` where no sense can be made of it.
 */
export function parseDocument(document: JsonDocument, isIgnored: FieldFilter, log: ProblemLog): unknown {
  const file: Open = { values: [] };
  try {
    visit(document.text, valueBuilder(file, document, isIgnored, log), { allowTrailingComma: true });
    return file.values[0];
  } catch (cause) {
    if (cause instanceof Abandoned) return undefined;
    throw cause;
  }
}

function valueOf({ values, fields }: Open, isIgnored: FieldFilter): unknown {
  if (!fields) return values;
  const object: JsonObject = {};
  fields.keys.forEach((key, index) => {
    if (isIgnored(key)) return;
    // Assigning to this one name would set the prototype.
    if (key === '__proto__') Object.defineProperty(object, key, { ...PLAIN_FIELD, value: values[index] });
    else object[key] = values[index];
  });
  return object;
}

/** Limits are checked as each value begins, so that a file past one is refused before the rest of it is read. */
function valueBuilder(
  file: Open,
  document: JsonDocument,
  isIgnored: FieldFilter,
  log: ProblemLog,
): JSONVisitor {
  const outer: Open[] = [];
  let current = file;
  let values = 0;

  function refuse(message: string, offset: number): never {
    log.error('too-large', message, document.at(offset));
    throw new Abandoned();
  }

  function count(offset: number): void {
    if (++values > LIMITS.jsonValues)
      refuse(`A file holds at most ${LIMITS.jsonValues} values. Split it.`, offset);
    const isListOfEntries = outer.length === 1 && !current.fields;
    if (!isListOfEntries && current.values.length >= LIMITS.members) {
      refuse(`A list or an object has at most ${LIMITS.members} members.`, offset);
    }
  }

  function begin(offset: number, opened: Open): void {
    count(offset);
    if (outer.push(current) > LIMITS.nesting) refuse(`Values nest at most ${LIMITS.nesting} deep.`, offset);
    current = opened;
  }

  function end(): void {
    const value = valueOf(current, isIgnored);
    current = outer.pop() ?? file;
    current.values.push(value);
  }

  return {
    onLiteralValue(value: unknown, offset) {
      count(offset);
      current.values.push(value);
    },
    onArrayBegin: (offset) => begin(offset, { values: [] }),
    onObjectBegin: (offset) => begin(offset, { values: [], fields: { keys: [], offsets: new Map() } }),
    onArrayEnd: end,
    onObjectEnd: end,
    onObjectProperty(key, offset) {
      current.fields?.keys.push(key);
      const first = current.fields?.offsets.get(key);
      if (first === undefined) return void current.fields?.offsets.set(key, offset);
      const message = (): string =>
        `${quote(key)} is already set at ${placeOf(document.at(first))}. Keep one.`;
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
