import type { Json } from '../../../../src-shared/views/editor';
import { childOf } from '../../json/values';
import { MEMBER_KEYS } from '../../shapes/shape';

/** A member is known by its id, or else by all that it holds. A number is known by its place, as in a range. */
function identityOf(member: Json, index: number): string {
  if (typeof member === 'number') return String(index);
  const key = MEMBER_KEYS.find((each) => childOf(member, each) !== undefined);
  return JSON.stringify(key === undefined ? [member] : [key, childOf(member, key)]);
}

/** For each member of `from`, its index in `to`, which is another version of the same list. */
export function align(from: readonly Json[], to: readonly Json[]): (number | undefined)[] {
  const [before, after] = [from.map(identityOf), to.map(identityOf)];
  const unclaimed = new Map<string, number[]>();
  for (const [index, identity] of after.entries()) {
    const indexes = unclaimed.get(identity) ?? [];
    if (before[index] !== identity) unclaimed.set(identity, [...indexes, index]);
  }
  const places = before.map((identity, index) =>
    after[index] === identity ? index : unclaimed.get(identity)?.shift(),
  );
  return withChangedMembers(places, to.length);
}

/** Where as many have come as have gone between the same two neighbours, they were changed where they stand. */
function withChangedMembers(places: (number | undefined)[], length: number): (number | undefined)[] {
  const claimed = new Set(places);
  for (let start = 0, end = 0; start < places.length; start = ++end) {
    while (end < places.length && places[end] === undefined) end++;
    const first = (places[start - 1] ?? -1) + 1;
    const between = Array.from({ length: end - start }, (_, step) => first + step);
    if (first + between.length !== (places[end] ?? length) || between.some((at) => claimed.has(at))) continue;
    places.splice(start, between.length, ...between);
    for (const at of between) claimed.add(at);
  }
  return places;
}
