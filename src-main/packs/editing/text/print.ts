import type { Json } from '../../../../src-shared/views/editor';

const LINE_WIDTH = 100;

/** How a file is laid out. What is added to it follows suit. */
export interface TextStyle {
  readonly lineBreak: string;
  readonly indentStep: string;
}

const USUAL_STYLE: TextStyle = { lineBreak: '\n', indentStep: '  ' };

export function styleOf(text: string): TextStyle {
  return {
    lineBreak: /\r\n?|\n/.exec(text)?.[0] ?? USUAL_STYLE.lineBreak,
    indentStep: /^([ \t]+)["{[]/m.exec(text)?.[1] ?? USUAL_STYLE.indentStep,
  };
}

/** On one line where it fits, as people write it. `indent` is that of the line on which it begins. */
export function printJson(value: Json, indent: string, style: TextStyle): string {
  const line = onOneLine(value);
  return indent.length + line.length <= LINE_WIDTH ? line : overLines(value, indent, style);
}

export function printFile(value: Json): string {
  return overLines(value, '', USUAL_STYLE) + USUAL_STYLE.lineBreak;
}

function printMembers(value: Json, print: (member: Json) => string): string[] {
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.map(print);
  return Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}: ${print(member)}`);
}

function onOneLine(value: Json): string {
  const members = printMembers(value, onOneLine).join(', ');
  if (members === '') return JSON.stringify(value);
  return Array.isArray(value) ? `[${members}]` : `{ ${members} }`;
}

function overLines(value: Json, indent: string, style: TextStyle): string {
  const inner = indent + style.indentStep;
  const lines = printMembers(value, (member) => printJson(member, inner, style));
  if (lines.length === 0) return JSON.stringify(value);
  const body = lines.map((line) => style.lineBreak + inner + line).join(',') + style.lineBreak + indent;
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}
