import { printParseErrorCode, type ParseErrorCode } from 'jsonc-parser';
import { quote } from '../problems/wording';
import type { JsonDocument } from './document';

export interface Advice {
  readonly offset: number;
  readonly message: string;
}

interface Token {
  readonly offset: number;
  readonly text: string;
}

const CURLY_QUOTE = /[“”„‟«»]/;
/** A curly quote that was meant to close a string, so that the string ran on to the next straight one. */
const RUN_ON_STRING = /[“”][\s,:[\]{}\d.-]{0,200}"$/;

/** What a Chinese, Japanese or Korean keyboard types for JSON's own characters, at the start of a stray word. */
const WIDE_CHARACTER = /(?<=^(?:true|false|null)?)[，：｛｝［］＂．－０-９、。【】「」]/;
/** Those that Unicode does not map to a plain character. */
const PLAIN_FORMS: Readonly<Record<string, string>> = {
  '、': ',',
  '。': '.',
  '【': '[',
  '】': ']',
  '「': '"',
  '」': '"',
};
const NAMES: Readonly<Record<string, string>> = {
  ',': 'comma',
  ':': 'colon',
  '"': 'quote',
  '.': 'full stop',
};

const PLAIN_ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'Write a number like 12, -3 or 0.25.',
  UnexpectedEndOfNumber: 'This number is not finished. Write it like 12, -3 or 0.25.',
  PropertyNameExpected:
    'Type the name of a field here, in straight double quotes, or close the object with }.',
  ValueExpected:
    'A value is missing here. Type a number, "text", true, false, null, a [list] or an {object}.',
  ColonExpected: 'Type a colon (:) before this, after the name of the field.',
  CloseBraceExpected: 'An object is still open. Type } to close it.',
  CloseBracketExpected: 'A list is still open. Type ] to close it.',
  EndOfFileExpected: 'The file should end before this. Put several entries in a list: [{...}, {...}].',
  UnexpectedEndOfComment: 'This comment is still open. Type */ to close it.',
  InvalidUnicode: 'Four hexadecimal digits must follow \\u. For a plain backslash, type two: \\\\.',
  InvalidEscapeCharacter: 'This text has a lone backslash. Type two (\\\\), or use / in a path.',
  InvalidCharacter: 'This text holds a tab or a control character. Remove it, or type \\t for a tab.',
};

/** Says where a syntax error really is, and what to type there. */
export function adviseOn(
  document: JsonDocument,
  error: ParseErrorCode,
  offset: number,
  length: number,
): Advice {
  const { text } = document;
  const token = { offset, text: text.slice(offset, offset + Math.min(length, 5000)) };
  const name = printParseErrorCode(error);

  if (name === 'InvalidSymbol') return runOnString(text, offset) ?? strayWord(text, token);
  if (name === 'UnexpectedEndOfString') return runOnString(text, offset) ?? openString(token);
  if (name === 'CommaExpected') return missingComma(document, token);
  if (!text.trim()) return { offset: 0, message: 'This file is empty. Type its JSON, or delete the file.' };
  return { offset, message: PLAIN_ADVICE[name] ?? 'This is not valid JSON.' };
}

function curlyQuoteAt(offset: number): Advice {
  return { offset, message: 'This is a curly quote, which JSON does not know. Type a straight one: "' };
}

function runOnString(text: string, offset: number): Advice | undefined {
  const from = Math.max(0, offset - 250);
  const found = text.slice(from, offset).search(RUN_ON_STRING);
  return found < 0 ? undefined : curlyQuoteAt(from + found);
}

function openString({ offset, text }: Token): Advice {
  const curly = text.search(/[“”][\s,\]}]{0,200}$/);
  if (curly >= 0) return curlyQuoteAt(offset + curly);
  return {
    offset,
    message: 'This text is not closed on its line. Type " at its end, or \\n for a new line.',
  };
}

function strayWord(whole: string, { offset, text }: Token): Advice {
  const wide = WIDE_CHARACTER.exec(text);
  if (wide) return { offset: offset + wide.index, message: wideCharacterAdvice(wide[0]) };
  const curly = text.search(CURLY_QUOTE);
  if (curly >= 0) return curlyQuoteAt(offset + curly);
  if (whole[offset - 1] === '"' && !/^([\p{C}\p{Z}]|[;；]$)/u.test(text)) {
    return {
      offset: offset - 1,
      message: 'This quote ends the text too soon. Inside text, type \\" for a quote.',
    };
  }
  return { offset, message: strayWordAdvice(text) };
}

function wideCharacterAdvice(character: string): string {
  const plain = PLAIN_FORMS[character] ?? character.normalize('NFKC');
  const name = NAMES[plain] ?? 'character';
  return `This is a full-width ${name} (${character}), which JSON does not know. Type a plain one: ${plain}`;
}

function strayWordAdvice(word: string): string {
  if (/^[\p{C}\p{Z}]/u.test(word)) {
    const point = word.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `An invisible character (U+${point}) is here. Delete it, or type a plain space.`;
  }
  if (word.startsWith('```'))
    return 'This is a code fence, copied along with the JSON. Delete it, and the one at the end.';
  if (/^['‘’`]/.test(word)) return 'JSON has no single quotes. Type straight double quotes: "';
  if (/^(true|false|null)$/i.test(word)) return `Type it in lower case: ${word.toLowerCase()}.`;
  if (word.startsWith('#')) return 'Begin a comment with //, and put a colour in quotes: "#c08040".';
  if (word.startsWith('%'))
    return 'JSON has no percent sign. Write a share from 0 to 1, such as 0.1 for 10%.';
  if (/^([.+−–-]|NaN$|Infinity$)/.test(word)) return 'Write a number like 12, -3 or 0.25.';
  if (/^[;；]/.test(word)) return 'Type a comma (,) in place of this semicolon.';
  return `JSON does not know the bare word ${quote(word)}. Put names and text in straight double quotes.`;
}

function missingComma(document: JsonDocument, { offset, text }: Token): Advice {
  if (/^-?\d/.test(text) && /\d/.test(document.text[offset - 1] ?? '')) {
    return { offset, message: 'Write a number with no leading zero, and a range like [10, 14].' };
  }
  if (text === '}') return { offset, message: 'A list is still open. Type ] before this.' };
  if (text === ']') return { offset, message: 'An object is still open. Type } before this.' };
  if (text === ':') return { offset, message: 'A list holds no named fields. Type ] or { before this name.' };
  return { offset, message: 'A comma is missing. Type , after the value that comes before this.' };
}
