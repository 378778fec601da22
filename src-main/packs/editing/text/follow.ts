import type { Key, Path } from '../../json/values';
import { MEMBER_KEYS } from '../../shapes/shape';
import { align } from './align';
import type { JsonText } from './json-text';

/** Where each member of one version of a list is in another. */
export function alignLists(from: JsonText, to: JsonText): (number | undefined)[] {
  return align(
    from.children.map(({ node }) => node.value),
    to.children.map(({ node }) => node.value),
  );
}

/** What a path in `seen` has become in `now`. Nothing, where a member on the way has gone. */
export function followPath(seen: JsonText, now: JsonText, path: Path): Key[] | undefined {
  const followed: Key[] = [];
  let [before, after]: (JsonText | undefined)[] = [seen, now];
  for (const key of path) {
    const place = typeof key === 'number' && before?.child(key) ? followIndex(before, after, key) : key;
    if (place === undefined) return undefined;
    followed.push(place);
    [before, after] = [before?.child(key), after?.child(place)];
  }
  return followed;
}

/** Where to put a member that was to go at `index`: after the nearest one before it that is still there. */
export function followGap(seen: JsonText, now: JsonText, index: number): number {
  const earlier = alignLists(seen, now).slice(0, index);
  return (earlier.findLast((place) => place !== undefined) ?? -1) + 1;
}

function followIndex(seen: JsonText, now: JsonText | undefined, index: number): number | undefined {
  if (now?.type !== 'list') return undefined;
  const member = seen.child(index);
  const key = MEMBER_KEYS.find((each) => member?.child(each));
  if (key === undefined) return alignLists(seen, now)[index];

  const id = member?.child(key)?.value;
  if (now.at([index, key])?.value === id) return index;
  const place = now.children.findIndex(({ node }) => node.child(key)?.value === id);
  return place < 0 ? undefined : place;
}
