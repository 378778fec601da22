import { isDeepStrictEqual } from 'node:util';
import { alignLists } from './follow';
import type { JsonText, TextChild } from './json-text';

type Version = JsonText | undefined;

function isSame(a: Version, b: Version): boolean {
  return a?.text === b?.text || isDeepStrictEqual(a?.value, b?.value);
}

/**
 * Makes in `now` the change that leads from `from` to `to`. `now` is `from` with someone else's work on it, and
 * none of that is lost: where the two meet this returns false, and `now` is to be thrown away.
 */
export function carryOver(from: JsonText, to: JsonText, now: JsonText): boolean {
  if (from.text === now.text) now.rewrite(to.text);
  else if (isSame(from, to) || isSame(to, now)) return true;
  else if (from.type !== to.type || from.type !== now.type || from.type === 'plain') return false;
  else return from.type === 'list' ? carryMembers(from, to, now) : carryFields(from, to, now);
  return true;
}

function carryFields(from: JsonText, to: JsonText, now: JsonText): boolean {
  const keys = new Set([...from.children, ...to.children].map(({ key = '' }) => key));
  return [...keys].every((key) => {
    const [before, after, current] = [from.child(key), to.child(key), now.child(key)];
    if (before && after && current) return carryOver(before, after, current);
    if (isSame(before, after) || isSame(after, current)) return true;
    if (before?.text !== current?.text) return false;
    const index = to.children.findIndex((child) => child.key === key);
    const others = now.children.filter((child) => child.key !== key);
    now.children = after ? others.toSpliced(index, 0, { key, node: after }) : others;
    return true;
  });
}

function carryMembers(from: JsonText, to: JsonText, now: JsonText): boolean {
  const [wanted, present] = [alignLists(from, to), alignLists(from, now)];
  const survivors = new Map<number, JsonText>();
  const leavers = new Set<Version>();

  for (const [index, { node: before }] of from.children.entries()) {
    const place = wanted[index] ?? -1;
    const [after, current] = [to.child(place), now.child(present[index] ?? -1)];
    if (after && current) {
      if (!carryOver(before, after, current)) return false;
      survivors.set(place, current);
    } else if (after ? !isSame(before, after) : current && current.text !== before.text) return false;
    else leavers.add(current);
  }

  const children = inOrder(now.children, wanted, survivors).filter(({ node }) => !leavers.has(node));
  const known = new Set(wanted);
  let previous: Version;
  for (const [place, { node }] of to.children.entries()) {
    if (!known.has(place))
      children.splice(children.findIndex((each) => each.node === previous) + 1, 0, { node });
    previous = known.has(place) ? (survivors.get(place) ?? previous) : node;
  }
  now.children = children;
  return true;
}

/** Where the change moved members, those that are still there take its order, in the places that they hold. */
function inOrder(
  children: readonly TextChild[],
  wanted: readonly (number | undefined)[],
  survivors: ReadonlyMap<number, JsonText>,
): readonly TextChild[] {
  const places = wanted.filter((place) => place !== undefined);
  const sorted = places.toSorted((a, b) => a - b);
  if (isDeepStrictEqual(places, sorted)) return children;
  const queue = sorted.flatMap((place) => survivors.get(place) ?? []);
  const moving = new Set(queue);
  return children.map(({ node }) => ({ node: (moving.has(node) ? queue.shift() : undefined) ?? node }));
}
