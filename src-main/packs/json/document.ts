import { parseTree, type Node } from 'jsonc-parser';
import type { Location } from '../problems/problem';
import type { Key, Path } from './values';

const EXCERPT_REACH = 70;

/** A place in a file, by the keys that lead to it. */
export interface JsonPlace {
  readonly document: JsonDocument;
  readonly path: Path;
}

/** A file's text. Lines and positions are worked out only when one is asked for. */
export class JsonDocument {
  #lineStarts: number[] | undefined;
  #tree: Node | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  at(offset: number): Location {
    const starts = (this.#lineStarts ??= lineStartsOf(this.text));
    const index = lineIndexOf(offset, starts);
    const lineStart = starts[index] ?? 0;
    const from = Math.max(lineStart, offset - EXCERPT_REACH);
    const to = Math.min(starts[index + 1] ?? this.text.length, from + 2 * EXCERPT_REACH);
    const text = this.text.slice(from, to).replace(/[\r\n]+$/, '');
    const excerpt = { text, caret: offset - from };
    return { file: this.file, line: index + 1, column: offset - lineStart + 1, excerpt };
  }

  offsetOf({ line, column }: Location): number {
    const starts = (this.#lineStarts ??= lineStartsOf(this.text));
    return (starts[line - 1] ?? this.text.length) + column - 1;
  }

  /** Where the value at `path` is written, or else the nearest value that would hold it. */
  valueAt(path: Path): Location {
    return this.at(this.#nodeAt(path)?.offset ?? 0);
  }

  /** Where a character of the text at `path` is written. An escape is one character of the text. */
  inTextAt(path: Path, index: number): Location {
    let offset = (this.#nodeAt(path)?.offset ?? 0) + 1;
    for (let passed = 0; passed < index; passed++) {
      if (this.text[offset] === '\\') offset += this.text[offset + 1] === 'u' ? '\\u0000'.length : 2;
      else offset++;
    }
    return this.at(offset);
  }

  keyAt(path: Path): Location {
    const node = this.#nodeAt(path);
    return this.at((node?.parent?.type === 'property' ? node.parent : node)?.offset ?? 0);
  }

  #nodeAt(path: Path): Node | undefined {
    let node = (this.#tree ??= parseTree(this.text, [], { allowTrailingComma: true }));
    for (const key of path) {
      const child = node && childNode(node, key);
      if (!child) break;
      node = child;
    }
    return node;
  }
}

export function locateValue({ document, path }: JsonPlace, ...keys: Path): Location {
  return document.valueAt([...path, ...keys]);
}

export function locateInText({ document, path }: JsonPlace, keys: Path, index: number): Location {
  return document.inTextAt([...path, ...keys], index);
}

export function locateKey({ document, path }: JsonPlace, ...keys: Path): Location {
  return document.keyAt([...path, ...keys]);
}

function childNode(node: Node, key: Key): Node | undefined {
  if (node.type === 'array') return typeof key === 'number' ? node.children?.[key] : undefined;
  return node.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}

function lineIndexOf(offset: number, starts: readonly number[]): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  const lineBreak = /\r\n?|\n/g;
  while (lineBreak.test(text)) starts.push(lineBreak.lastIndex);
  return starts;
}
