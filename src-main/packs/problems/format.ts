import { placeOf, type Problem } from './problem';

const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Makes a pack's text safe for a terminal: escapes and direction overrides become one visible character each. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => (control === '\t' ? ' ' : '\ufffd'));
}

/** `file:line:column`, the reason, the line and a caret. */
export function formatProblem(problem: Problem): string {
  const { severity, code, message, excerpt } = problem;
  const heading = `${placeOf(problem)}: ${severity} ${code}: ${message}`;
  const picture = excerpt ? [`  ${excerpt.text}`, `  ${' '.repeat(excerpt.caret)}^`] : [];
  return [heading, ...picture].map(printable).join('\n');
}

/** Content that the game cannot go on without is faulty. The message is for the player, as it stands. */
export class ContentError extends Error {
  override readonly name = 'ContentError';

  constructor(
    summary: string,
    readonly problems: readonly Problem[],
  ) {
    super([summary, ...problems.map(formatProblem)].join('\n\n'));
  }
}
