/** The first of the best, among those that score above `least`. */
export function bestOf<Entry>(
  entries: readonly Entry[],
  scoreOf: (entry: Entry) => number,
  least = -Infinity,
): Entry | undefined {
  let best: Entry | undefined;
  let bestScore = least;
  for (const entry of entries) {
    const score = scoreOf(entry);
    if (score <= bestScore) continue;
    best = entry;
    bestScore = score;
  }
  return best;
}
