import { getNodeValue, parseTree, printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';
import { LIMITS } from '../limits';
import { placeOf, type ProblemLog } from '../problems/problem';
import { quote } from '../problems/wording';
import type { JsonDocument } from './document';
import { countWrittenKeys } from './survey';
import { adviseOn } from './syntax-advice';
import { isList, isObject } from './values';

const FORGIVING = { allowTrailingComma: true };

/** Tells the fields that are to be dropped from a parsed file. */
export type FieldFilter = (key: string) => boolean;

/** Parses JSON with comments and trailing commas. Returns `undefined` where no sense can be made of it. */
export function parseDocument(document: JsonDocument, isIgnored: FieldFilter, log: ProblemLog): unknown {
  const plain = parsePlain(document.text, isIgnored);
  if (plain !== undefined) return plain;
  if (!checkSyntax(document, log)) return undefined;

  const tree = parseTree(document.text, [], FORGIVING);
  const value: unknown = tree && getNodeValue(tree);
  sweep(value, isIgnored);
  return value;
}

/** The fast way. `JSON.parse` hides a repeated key, which then shows as fewer keys than were written. */
function parsePlain(text: string, isIgnored: FieldFilter): unknown {
  const written = countWrittenKeys(text);
  if (written === undefined) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return sweep(value, isIgnored) === written ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Drops the ignored fields, and returns how many keys there were in all. */
function sweep(value: unknown, isIgnored: FieldFilter): number {
  let keys = 0;
  if (isList(value)) {
    for (const member of value) if (typeof member === 'object') keys += sweep(member, isIgnored);
  } else if (isObject(value)) {
    for (const key in value) {
      const field = value[key];
      keys += typeof field === 'object' ? 1 + sweep(field, isIgnored) : 1;
      if (isIgnored(key)) Reflect.deleteProperty(value, key);
    }
  }
  return keys;
}

/** Ends a visit, which has no other way to stop. */
class Abandoned extends Error {}

/** Logs the faults of the text. After a missing comma or a repeated key the meaning is still plain, so it reads on. */
function checkSyntax(document: JsonDocument, log: ProblemLog): boolean {
  try {
    visit(document.text, syntaxChecker(document, log), FORGIVING);
    return true;
  } catch (cause) {
    if (cause instanceof Abandoned) return false;
    throw cause;
  }
}

/** A list or object that has begun and not ended. An object knows where each of its keys is. */
interface Open {
  members: number;
  readonly keys?: Map<string, number>;
}

function syntaxChecker(document: JsonDocument, log: ProblemLog): JSONVisitor {
  const opened: Open[] = [];
  let values = 0;

  function refuse(message: string, offset: number): never {
    log.error('too-large', message, document.at(offset));
    throw new Abandoned();
  }

  function count(offset: number): void {
    if (++values > LIMITS.jsonValues)
      refuse(`A file holds at most ${LIMITS.jsonValues} values. Split it.`, offset);
    const owner = opened.at(-1);
    const isListOfEntries = opened.length === 1 && !owner?.keys;
    if (owner && !isListOfEntries && ++owner.members > LIMITS.members) {
      refuse(`A list or an object has at most ${LIMITS.members} members.`, offset);
    }
  }

  function open(offset: number, keys?: Map<string, number>): void {
    count(offset);
    if (opened.push({ members: 0, keys }) > LIMITS.nesting)
      refuse(`Values nest at most ${LIMITS.nesting} deep.`, offset);
  }

  return {
    onLiteralValue: (_value, offset) => count(offset),
    onArrayBegin: (offset) => open(offset),
    onObjectBegin: (offset) => open(offset, new Map()),
    onArrayEnd: () => void opened.pop(),
    onObjectEnd: () => void opened.pop(),
    onObjectProperty(key, offset) {
      const keys = opened.at(-1)?.keys;
      const first = keys?.get(key);
      if (first === undefined) return void keys?.set(key, offset);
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
