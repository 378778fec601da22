import { LIMITS } from '../limits';

const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const SLASH = 0x2f;
const COLON = 0x3a;
const OPEN_LIST = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/**
 * Counts the keys of plain JSON without building anything. Returns nothing for text that has a comment or
 * passes a limit: that is for the careful parser.
 */
export function countWrittenKeys(text: string): number | undefined {
  let [keys, values, commas] = [0, 0, 0];
  const outerCommas: number[] = [];
  for (let index = 0; index < text.length; index++) {
    const character = text.charCodeAt(index);
    if (character <= SPACE) continue;
    if (character === QUOTE) index = endOfString(text, index);
    else if (character === COLON) keys++;
    else if (character === COMMA) commas++;
    else if (character === SLASH) return undefined;
    else if (character === OPEN_LIST || character === OPEN_OBJECT) {
      if (outerCommas.push(commas) > LIMITS.nesting) return undefined;
      commas = 0;
    } else if (character === CLOSE_LIST || character === CLOSE_OBJECT) {
      const isListOfEntries = outerCommas.length === 1 && character === CLOSE_LIST;
      if (commas >= LIMITS.members && !isListOfEntries) return undefined;
      values += commas + 1;
      commas = outerCommas.pop() ?? 0;
    }
  }
  return values < LIMITS.jsonValues && outerCommas.length === 0 ? keys : undefined;
}

function endOfString(text: string, opening: number): number {
  let closing = text.indexOf('"', opening + 1);
  while (closing >= 0 && isEscaped(text, closing)) closing = text.indexOf('"', closing + 1);
  return closing < 0 ? text.length : closing;
}

function isEscaped(text: string, index: number): boolean {
  let backslashes = 0;
  while (text.charCodeAt(index - backslashes - 1) === BACKSLASH) backslashes++;
  return backslashes % 2 === 1;
}
