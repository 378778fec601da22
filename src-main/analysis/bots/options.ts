import type { Command } from '../../../src-shared/commands';
import type { Choice, Option } from '../../../src-shared/views/parts';

export type OptionOf<Type extends Command['type']> = Option & {
  readonly command: Extract<Command, { type: Type }>;
};

/** Every button, those inside menus too, whether or not it can be pressed. */
export function allOptions(choices: readonly Choice[]): Option[] {
  const options: Option[] = [];
  for (const choice of choices) {
    if (!('menu' in choice)) options.push(choice);
    else if (choice.unavailable === null) options.push(...choice.menu.options);
  }
  return options;
}

export function isOpen(option: Option): boolean {
  return option.unavailable === null;
}

export function ofType<Type extends Command['type']>(
  options: readonly Option[],
  type: Type,
): OptionOf<Type>[] {
  return options.filter((option): option is OptionOf<Type> => option.command.type === type);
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
    if (score > bestScore) [best, bestScore] = [entry, score];
  }
  return best;
}
