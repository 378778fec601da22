import { type Node, parseTree } from 'jsonc-parser';
import type { Json } from '../../../../src-shared/views/editor';
import type { Key, Path } from '../../json/values';
import {
  type Child,
  type Layout,
  printLayout,
  readLayout,
  rearrange,
  separatorOf,
  type Setting,
} from './layout';
import { printJson } from './print';
import { lastIndentOf } from './spacing';

export type TextChild = Child<JsonText>;

export function treeOf(soundText: string): Node {
  const tree = parseTree(soundText, [], { allowTrailingComma: true });
  if (!tree) throw new RangeError('There is no JSON in this text.');
  return tree;
}

/**
 * A value as it is written, open to edits that leave every other byte as it was. jsonc-parser's own `modify` drops
 * the comments beside what it removes, and parses the whole file again for each edit.
 */
export class JsonText {
  #source: string;
  #tree: Node;
  /** Read only once something inside is asked for. */
  #layout: Layout<JsonText> | undefined;

  constructor(
    source: string,
    tree: Node,
    private readonly setting: Setting,
  ) {
    this.#source = source;
    this.#tree = tree;
  }

  get type(): 'object' | 'list' | 'plain' {
    const { type } = this.#tree;
    return type === 'array' ? 'list' : type === 'object' ? type : 'plain';
  }

  get text(): string {
    const { offset, length } = this.#tree;
    if (!this.#layout) return this.#source.slice(offset, offset + length);
    const inside = printLayout(this.#layout, this.setting);
    return this.type === 'list' ? `[${inside}]` : `{${inside}}`;
  }

  get value(): Json {
    if (!this.#layout) return valueOf(this.#tree);
    const { members } = this.#layout;
    return this.type === 'list'
      ? members.map(({ node }) => node.value)
      : Object.fromEntries(members.map(({ key = '', node }) => [key, node.value]));
  }

  get children(): readonly TextChild[] {
    return this.type === 'plain' ? [] : this.#opened().members;
  }

  set children(children: readonly TextChild[]) {
    this.#layout = rearrange(this.#opened(), children, this.setting);
  }

  /** Of a key that is written twice, the last counts. */
  child(key: Key): JsonText | undefined {
    if (typeof key === 'string') return this.children.findLast((child) => child.key === key)?.node;
    return this.type === 'list' ? this.children[key]?.node : undefined;
  }

  at(path: Path): JsonText | undefined {
    return path.reduce<JsonText | undefined>((node, key) => node?.child(key), this);
  }

  /** A value, written so as to stand among its children. */
  newChild(value: Json): JsonText {
    const { indent: own, style } = this.setting;
    const indent = lastIndentOf(separatorOf(this.#opened(), this.setting)) ?? own;
    const text = printJson(value, indent, style);
    return new JsonText(text, treeOf(text), { indent, style });
  }

  overwrite(value: Json): void {
    this.rewrite(printJson(value, this.setting.indent, this.setting.style));
  }

  rewrite(text: string): void {
    this.#source = text;
    this.#tree = treeOf(text);
    this.#layout = undefined;
  }

  #opened(): Layout<JsonText> {
    const { setting } = this;
    return (this.#layout ??= readLayout(
      this.#source,
      this.#tree,
      (node, indent = setting.indent) => new JsonText(this.#source, node, { ...setting, indent }),
    ));
  }
}

function valueOf(node: Node | undefined): Json {
  const members = node?.children ?? [];
  if (node?.type === 'array') return members.map(valueOf);
  if (node?.type === 'object')
    return Object.fromEntries(
      members.map(({ children = [] }) => [String(children[0]?.value), valueOf(children[1])]),
    );
  const plain: unknown = node?.value;
  return typeof plain === 'string' || typeof plain === 'number' || typeof plain === 'boolean' ? plain : null;
}
