/** Those whose text holds every word of the query, in any case. */
export function matching<Thing>(
  things: readonly Thing[],
  query: string,
  textOf: (thing: Thing) => string,
): Thing[] {
  const words = query.toLowerCase().split(/\s+/);
  return things.filter((thing) => words.every((word) => textOf(thing).toLowerCase().includes(word)));
}
