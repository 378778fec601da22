/** What lies between two values is only these. */
const TOKEN = /\/\/[^\r\n]*|\/\*.*?\*\/|./gs;
const LINE_BREAK = /[\r\n]/;

/** The spaces, comments and comma that follow a value or an opening bracket. */
export interface Gap {
  readonly beforeComma: string;
  readonly hasComma: boolean;
  /** What else is on the line, where the line ends inside the gap. */
  readonly lineEnd: string;
  /** It goes with the next value. */
  readonly rest: string;
}

export function readGap(text: string): Gap {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const comma = tokens.indexOf(',');
  const after = tokens.slice(comma + 1);
  const end = Math.max(0, after.findIndex(startsLine));
  return {
    beforeComma: tokens.slice(0, Math.max(0, comma)).join(''),
    hasComma: comma >= 0,
    lineEnd: after.slice(0, end).join(''),
    rest: after.slice(end).join(''),
  };
}

export function commentsIn(gap: string): string[] {
  return (gap.match(TOKEN) ?? []).filter((token) => token.startsWith('/'));
}

export function startsLine(text: string): boolean {
  return LINE_BREAK.test(text.charAt(0));
}

/** That of the line on which the text ends, if the line begins inside it. */
export function lastIndentOf(text: string): string | undefined {
  return /[\r\n]([ \t]*)[^\r\n]*$/.exec(text)?.[1];
}
