import { type GetTextTranslation, po } from 'gettext-parser';
import type { JsonDocument } from '../json/document';
import type { ProblemLog } from '../problems/problem';

export interface PoEntry extends GetTextTranslation {
  /** It is commented out with `#~`. */
  readonly isObsolete: boolean;
  /** Where its translation begins in the file. */
  readonly offset: number;
}

export interface PoFile {
  readonly headers: Readonly<Record<string, string>>;
  /** What stands above the header, and any comments that belong to no entry. */
  readonly notes: string;
  /** In the file's order, repeats included. */
  readonly entries: readonly PoEntry[];
}

interface Line {
  readonly text: string;
  readonly offset: number;
  /** Without the mark of an obsolete entry. Empty for a comment. */
  readonly code: string;
}

const KEYWORD = /^(msgctxt|msgid_plural|msgid|msgstr(\[\d+\])?)(?=["\s]|$)/;
const SOUND_PART = /^(msgctxt|msgid_plural|msgid|msgstr(\[\d+\])?)?(\s*"([^"\\]|\\["'\\nrt])*")*\s*/;
const SOUND_ORDER = /^(msgctxt )?msgid (msgstr|msgid_plural( msgstr\[\d+\])+)$/;

export function isFuzzy({ comments }: GetTextTranslation): boolean {
  return /\bfuzzy\b/.test(comments?.flag ?? '');
}

/** The library says where few faults are, and where no entry is, so it is given one entry at a time. */
export function parsePo(document: JsonDocument, log: ProblemLog): PoFile {
  let headers: PoFile['headers'] = {};
  const notes: string[] = [];
  const entries: PoEntry[] = [];
  for (const block of blocksOf(document.text)) {
    if (block.every(({ code }) => code === '')) {
      notes.push(...block.map(({ text }) => text.replace(/^#\s?/, '')));
      continue;
    }
    const fault = faultIn(block);
    if (fault) {
      log.error('syntax', fault.message, () => document.at(fault.offset));
      continue;
    }
    const table = po.parse(`${block.map(({ text }) => text).join('\n')}\n`);
    const [entry] = Object.values(table.obsolete ?? table.translations).flatMap((byId) =>
      Object.values(byId),
    );
    const offset = block.find(({ code }) => code.startsWith('msgstr'))?.offset ?? 0;
    if (entry?.msgid) entries.push({ ...entry, isObsolete: table.obsolete !== undefined, offset });
    else {
      headers = { ...headers, ...table.headers };
      notes.push(entry?.comments?.translator ?? '');
    }
  }
  return { headers, notes: notes.filter(Boolean).join('\n'), entries };
}

/** An entry ends where something other than more of its translation follows its `msgstr`. */
function blocksOf(text: string): Line[][] {
  const blocks: Line[][] = [];
  let block: Line[] = [];
  let isTranslated = false;
  for (const { 0: written, index } of text.matchAll(/\S[^\r\n]*/g)) {
    const code = written.replace(/^#~(?![|#])\s*/, '').replace(/^#.*/s, '');
    if (isTranslated && /^(#|msgctxt|msgid)/.test(code || '#')) {
      blocks.push(block);
      [block, isTranslated] = [[], false];
    }
    block.push({ text: written, code, offset: index + written.length - code.length });
    isTranslated ||= code.startsWith('msgstr');
  }
  return [...blocks, block];
}

function faultIn(block: readonly Line[]): { message: string; offset: number } | undefined {
  const lines = block.filter(({ code }) => code !== '');
  for (const { code, offset } of lines) {
    const sound = SOUND_PART.exec(code)?.[0].length ?? 0;
    if (sound < code.length) return { message: adviceOn(code, sound), offset: offset + sound };
  }
  const keywords = lines.map(({ code }) => KEYWORD.exec(code)?.[0]);
  if (keywords[0] && SOUND_ORDER.test(keywords.filter(Boolean).join(' '))) return undefined;
  const message = 'An entry is a msgctxt if it needs one, then one msgid, then one msgstr. This one is not.';
  return { message, offset: lines[0]?.offset ?? 0 };
}

function adviceOn(line: string, faultAt: number): string {
  const [sound, rest] = [line.slice(0, faultAt), line.slice(faultAt)];
  if (/^(<{7}|={7}|>{7})/.test(line)) return 'This is left over from a merge. Keep one side of it.';
  if (sound.includes('"')) return 'The text has ended here. Write a quote inside a text as \\".';
  if (/^"([^"\\]|\\["'\\nrt])*\\./.test(rest))
    return 'A backslash here goes only before n, t, a quote or another backslash. Write letters as they are.';
  if (rest.startsWith('"'))
    return 'This text is not closed. End it with a straight quote, and give each of its lines quotes of its own.';
  return sound === ''
    ? 'A line begins with msgctxt, msgid, msgstr, a straight quote or #.'
    : 'A text goes between straight quotes: "like this".';
}
