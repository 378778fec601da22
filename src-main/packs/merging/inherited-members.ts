import { z } from 'zod';
import { locateKey } from '../json/document';
import { childOf, isObject } from '../json/values';
import type { ProblemLog } from '../problems/problem';
import { listOf, quote } from '../problems/wording';
import { memberKeyOf, type ObjectShape, type Shape } from '../shapes/shape';
import { membersOf, type Traced, writtenAt } from './traced';

const MOST_NAMED = 5;

/**
 * Warns where a list seems meant as the whole of it, and yet keeps members of the old one. It seems so where each
 * member is new and complete, or says again all that the old one said.
 */
export function warnOfInheritedMembers(
  old: readonly Traced[],
  changes: Traced,
  list: Shape,
  log: ProblemLog,
): void {
  // A selector cannot know what each entry holds, and to extend a figure is to hang parts on its body.
  if (changes.statement.where || changes.statement.kind === 'figure') return;
  const key = memberKeyOf(list);
  if (key === undefined || list.type !== 'list' || list.member.type !== 'object') return;

  const { member: shape } = list;
  const written = membersOf(changes).map(({ value }) => value);
  const inherited = new Map(old.map(({ value }) => [childOf(value, key), value]));
  const isWhole = (member: unknown): boolean => {
    const before = inherited.get(childOf(member, key));
    const due = isObject(before) ? Object.keys(before) : requiredFields(shape);
    return due.every((field) => childOf(member, field) !== undefined);
  };
  // Floors are numbered, so a list that lacks the first is not all of them.
  const lacksFirstFloor =
    key === 'floor' &&
    written.length > 0 &&
    !written.some((floor) => childOf(floor, key) === 1 && inherited.has(1));
  if (lacksFirstFloor || !written.every(isWhole)) return;

  for (const member of written) inherited.delete(childOf(member, key));
  if (inherited.size === 0) return;
  const name = quote(changes.path.at(-1));
  const kept = [...inherited.keys()].slice(0, MOST_NAMED).map(String);
  const more = inherited.size > MOST_NAMED ? ', among others' : '';
  const message =
    `${name} merges by ${key}, so it also keeps ${listOf(kept, 'and')}${more}. For these members alone, write ` +
    `"replace": {${name}: [...]}. To keep the rest, put new members under "add", and of an old one write only what changes.`;
  log.warning('inherited', message, () => locateKey(writtenAt(changes)));
}

function requiredFields({ fields }: ObjectShape): string[] {
  return [...fields].flatMap(([key, { schema }]) => (z.safeParse(schema, undefined).success ? [] : key));
}
