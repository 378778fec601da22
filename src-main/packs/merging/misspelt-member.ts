import { childOf } from '../json/values';
import { didYouMean, quote } from '../problems/wording';
import type { Fault } from '../shapes/issues';
import { membersOf, partAt, type Traced } from './traced';

/**
 * A slip in the id of a member that was to be changed makes a new member, which then lacks its fields.
 * A sentence to append to that fault, or nothing.
 */
export function misspeltMemberAdvice(entry: Traced, { code, path }: Fault): string {
  if (code !== 'missing-field' || typeof path.at(-2) !== 'number') return '';
  const member = partAt(entry, path.slice(0, -1));
  const id = childOf(member.value, 'id');
  const inherited = membersOf(partAt(entry, path.slice(0, -2)))
    .filter(({ statement }) => statement !== member.statement)
    .map(({ value }) => String(childOf(value, 'id')));
  const guess = typeof id === 'string' ? didYouMean(id, inherited) : '';
  return guess && ` There was no ${quote(id)} to change, so this makes a new one.${guess}`;
}
