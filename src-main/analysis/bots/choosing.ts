import type { RunCommand } from '../../../src-shared/commands/run';

export type CommandOf<Type extends RunCommand['type']> = RunCommand & { readonly type: Type };

export function ofType<Type extends RunCommand['type']>(
  commands: readonly RunCommand[],
  type: Type,
): CommandOf<Type>[] {
  return commands.filter((command): command is CommandOf<Type> => command.type === type);
}

export function firstOf(commands: readonly RunCommand[], type: RunCommand['type']): RunCommand | undefined {
  return commands.find((command) => command.type === type);
}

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
