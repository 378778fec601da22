import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const SOURCES = ['src-main', 'src-renderer', 'src-shared'];
const MARKERS = ['t', 'msg', 'phrase'];
const IMPORTS_WORDS = /\/words(\/message)?';/;

export interface FoundMessage {
  readonly text: string;
  readonly context: string | undefined;
  /** Its file and line. */
  readonly place: string;
}

/** Both arms of `t(a ? 'x' : 'y')` are messages. What is not written out was marked where it was written. */
function literalsOf(node: ts.Expression | undefined): ts.StringLiteralLike[] {
  if (!node) return [];
  if (ts.isParenthesizedExpression(node)) return literalsOf(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsOf);
  return ts.isStringLiteralLike(node) ? [node] : [];
}

export function messagesIn(file: string, code: string): FoundMessage[] {
  const source = ts.createSourceFile(file, code, ts.ScriptTarget.Latest);
  const placeOf = (node: ts.Node): string =>
    `${file}:${source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1}`;

  function messagesOf(marker: string, call: ts.CallExpression): FoundMessage[] {
    const [first, second] = call.arguments;
    const texts = literalsOf(first);
    const context = marker === 'msg' ? second : undefined;
    if ((marker !== 't' && texts.length === 0) || (context && !ts.isStringLiteralLike(context)))
      throw new Error(
        `${placeOf(call)}: write a message and its context out, so that they can be extracted.`,
      );
    return texts.map((literal) => ({ text: literal.text, context: context?.text, place: placeOf(literal) }));
  }

  const found: FoundMessage[] = [];
  function visit(node: ts.Node): void {
    if (
      ts.isCallExpression(node) &&
      ts.isIdentifier(node.expression) &&
      MARKERS.includes(node.expression.text)
    )
      found.push(...messagesOf(node.expression.text, node));
    ts.forEachChild(node, visit);
  }
  visit(source);
  return found;
}

/** Each use of a message in the game's source, in the order of files and lines. */
export function extractMessages(root: string): FoundMessage[] {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => `${folder}/${name.replaceAll(path.sep, '/')}`),
  );
  return files.sort().flatMap((file) => {
    const code = readFileSync(path.join(root, file), 'utf8');
    return IMPORTS_WORDS.test(code) ? messagesIn(file, code) : [];
  });
}
