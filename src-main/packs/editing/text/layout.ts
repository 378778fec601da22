import type { Node } from 'jsonc-parser';
import type { TextStyle } from './print';
import { commentsIn, lastIndentOf, readGap, startsLine } from './spacing';

/** A member of a list, or a field of an object. */
export interface Child<Value> {
  readonly key?: string | undefined;
  readonly node: Value;
}

interface Member<Value> extends Child<Value> {
  /** It belongs to the place, and stays there when the member moves. */
  readonly space: string;
  readonly commentsAbove: string;
  readonly writtenKey: string;
  readonly colon: string;
  readonly beforeComma: string;
  readonly lineEnd: string;
}

/** All that is written between two brackets. */
export interface Layout<Value> {
  readonly firstLineEnd: string;
  readonly members: readonly Member<Value>[];
  readonly hasTrailingComma: boolean;
  readonly closing: string;
}

/** Where a list or an object stands in its file. */
export interface Setting {
  readonly indent: string;
  readonly style: TextStyle;
}

const UNWRITTEN = { commentsAbove: '', writtenKey: '', colon: '', beforeComma: '', lineEnd: '' };

export function readLayout<Value>(
  source: string,
  { offset, length, children = [] }: Node,
  wrap: (node: Node, indent: string | undefined) => Value,
): Layout<Value> {
  const starts = [...children.map((child) => child.offset), offset + length - 1];
  const first = readGap(source.slice(offset + 1, starts[0]));
  let gap = first;
  let indent: string | undefined;

  const members = children.map((child, index): Member<Value> => {
    const lead = gap.rest;
    const [key, node = child] = child.type === 'property' ? (child.children ?? []) : [];
    const commentsAbove = lead.trimStart();
    indent = lastIndentOf(lead) ?? indent;
    gap = readGap(source.slice(child.offset + child.length, starts[index + 1]));
    return {
      key: key && String(key.value),
      node: wrap(node, indent),
      space: lead.slice(0, lead.length - commentsAbove.length),
      commentsAbove,
      writtenKey: key ? source.slice(key.offset, key.offset + key.length) : '',
      colon: key ? source.slice(key.offset + key.length, node.offset) : '',
      beforeComma: gap.beforeComma,
      lineEnd: gap.lineEnd,
    };
  });
  return { firstLineEnd: first.lineEnd, members, hasTrailingComma: gap.hasComma, closing: gap.rest };
}

export function printLayout<Value extends { readonly text: string }>(
  { firstLineEnd, members, hasTrailingComma, closing }: Layout<Value>,
  { indent, style }: Setting,
): string {
  const pieces: string[] = [];
  let lineEnd = firstLineEnd;
  // A comment at the end of a line would swallow whatever came to stand after it.
  const follow = (next: string): void => {
    pieces.push(lineEnd, lineEnd === '' || startsLine(next) ? '' : style.lineBreak + indent, next);
  };
  for (const [index, member] of members.entries()) {
    const { space, commentsAbove, writtenKey, colon, node, beforeComma } = member;
    const comma = hasTrailingComma || index < members.length - 1 ? ',' : '';
    follow(space + commentsAbove + writtenKey + colon + node.text + beforeComma + comma);
    ({ lineEnd } = member);
  }
  follow(closing);
  return pieces.join('');
}

/** What goes before a new member, so that it stands as its neighbours do. */
export function separatorOf<Value>({ members }: Layout<Value>, { indent, style }: Setting): string {
  const [first, second] = members;
  if (!first) return style.lineBreak + indent + style.indentStep;
  const ownIndent = lastIndentOf(first.space);
  return ownIndent === undefined ? (second?.space ?? ' ') : style.lineBreak + ownIndent;
}

/** The layout with these children. One that was there keeps its comments, and one that goes leaves them behind. */
export function rearrange<Value>(
  layout: Layout<Value>,
  children: readonly Child<Value>[],
  setting: Setting,
): Layout<Value> {
  const separator = separatorOf(layout, setting);
  const { firstLineEnd, kept } = withoutLeavers(layout, children, setting);
  const [first] = layout.members;
  const members = children.map(({ key, node }, index): Member<Value> => {
    const old = kept.get(node);
    const usualSpace = old && node !== first?.node ? old.space : separator;
    const member = {
      ...UNWRITTEN,
      ...old,
      key,
      node,
      space: index === 0 && first ? first.space : usualSpace,
    };
    if (key === undefined || key === old?.key) return member;
    return { ...member, writtenKey: JSON.stringify(key), colon: old?.colon ?? ': ' };
  });

  const isBlank = (firstLineEnd + layout.closing).trim() === '';
  if (members.length === 0) {
    const [opening, closing] = isBlank ? ['', ''] : [firstLineEnd, layout.closing];
    return { firstLineEnd: opening, members, hasTrailingComma: false, closing };
  }
  const closing = !first && isBlank ? setting.style.lineBreak + setting.indent : layout.closing;
  return { ...layout, firstLineEnd, members, closing };
}

function withoutLeavers<Value>(
  layout: Layout<Value>,
  children: readonly Child<Value>[],
  { indent, style }: Setting,
): { firstLineEnd: string; kept: Map<Value, Member<Value>> } {
  const staying = new Set(children.map(({ node }) => node));
  const kept = new Map<Value, Member<Value>>();
  let { firstLineEnd } = layout;
  let previous: Member<Value> | undefined;

  for (const member of layout.members) {
    const { node, space, commentsAbove, colon, beforeComma, lineEnd } = member;
    if (staying.has(node)) previous = member;
    else {
      const lineStart = style.lineBreak + (lastIndentOf(space) ?? indent);
      const comments = commentsIn(commentsAbove + colon + beforeComma + lineEnd);
      const left = comments.map((comment) => lineStart + comment).join('');
      if (previous) previous = { ...previous, lineEnd: previous.lineEnd + left };
      else firstLineEnd += left;
    }
    if (previous) kept.set(previous.node, previous);
  }
  return { firstLineEnd, kept };
}
