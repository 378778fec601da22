export function percentile(samples: number[], share: number) {
  if (samples.length === 0) throw new Error('Nothing was measured.');
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
}

export const median = (samples: number[]) => percentile(samples, 0.5);

export async function milliseconds(work: () => unknown) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

type Contender = (round: number) => number | Promise<number>;

/**
 * The median of what each contender returns. They take turns, so that a slow spell of the machine falls on both,
 * and the first rounds, in which the code is still being compiled, do not count.
 */
export async function race(
  { ours, baseline }: { ours: Contender; baseline: Contender },
  { rounds = 15, warmUp = 3 } = {},
) {
  const [values, baselines]: number[][] = [[], []];
  for (let round = 0; round < warmUp + rounds; round++) {
    values.push(await ours(round));
    baselines.push(await baseline(round));
  }
  return { value: median(values.slice(warmUp)), baseline: median(baselines.slice(warmUp)) };
}
