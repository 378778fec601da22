import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { findNodeAtOffset, getNodePath, type Node } from 'jsonc-parser';
import type { JsonDocument } from '../json/document';
import { readJson } from '../json/read';
import type { Path } from '../json/values';
import { type Location, ProblemLog } from '../problems/problem';
import { JsonText, treeOf } from './text/json-text';
import { styleOf } from './text/print';

const BYTE_ORDER_MARK = '\ufeff';

/** A JSON file that parses. */
export class SourceFile {
  readonly #tree: Node;

  private constructor(
    readonly bytes: Buffer,
    private readonly document: JsonDocument,
  ) {
    this.#tree = treeOf(document.text);
  }

  /** Nothing, for a file whose meaning is in doubt, or that could not be written back as it is. */
  static parse(name: string, bytes: Buffer): SourceFile | undefined {
    const log = new ProblemLog();
    const parsed = readJson({ file: name, size: bytes.length, read: () => bytes }, log);
    if (parsed?.value === undefined || log.isFull || log.problems.some(({ code }) => code === 'syntax'))
      return undefined;
    return encodeLike(bytes, parsed.document.text).equals(bytes)
      ? new SourceFile(bytes, parsed.document)
      : undefined;
  }

  /** A fresh copy, to read or to edit. */
  open(): JsonText {
    const { text } = this.document;
    return new JsonText(text, this.#tree, { indent: '', style: styleOf(text) });
  }

  bytesWith(root: JsonText): Buffer {
    const { text } = this.document;
    const { offset, length } = this.#tree;
    return encodeLike(this.bytes, text.slice(0, offset) + root.text + text.slice(offset + length));
  }

  pathAt(location: Location): Path {
    const node = findNodeAtOffset(this.#tree, this.document.offsetOf(location));
    return node ? getNodePath(node) : [];
  }
}

function encodeLike(original: Buffer, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  if (encoding === null) return Buffer.from(text);
  const bytes = Buffer.from(BYTE_ORDER_MARK + text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
