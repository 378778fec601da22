import { evaluate, type Expression, type FormulaScope, parseFormula, partsOf } from '../../core/content';
import { bareOf, packOf } from '../ids';
import { locateInText } from '../json/document';
import type { Path } from '../json/values';
import { choicesOf, type SetOption } from '../options';
import type { ProblemLog } from '../problems/problem';
import { didYouMean, listOf, quote } from '../problems/wording';
import type { Statement } from '../statements';
import type { Mention, Resolver } from './resolver';

/** Where a formula is written. One in a summary begins inside the text. */
export interface FormulaPlace {
  readonly statement: Statement;
  readonly path: Path;
  readonly start: number;
}

/** `option('x')`, and for a choice the `== 'y'` after it. */
const OPTION_CALL = /\boption\s*\(\s*(['"])(.*?)\1\s*\)(?:\s*([!=])==?\s*(['"])(.*?)\4)?/g;

const NO_PLAY: FormulaScope = { variable: () => 0, field: () => 0, status: () => 0, query: () => 0 };

export function readsOptions(formula: string): boolean {
  return formula.search(OPTION_CALL) >= 0;
}

/** With a number in place of each option, and all else where it stood, so that a fault is found at its place. */
export function maskOptions(formula: string): string {
  return formula.replace(OPTION_CALL, (call) => '(1)'.padEnd(call.length));
}

/** Whether it reads nothing that only play can tell. */
export function isKnownAtLoad(formula: string): boolean {
  const parsed = parseFormula(maskOptions(formula));
  const isFixed = (part: Expression): boolean => part.type === 'number' || 'operands' in part;
  return parsed.success && partsOf(parsed.value).every(isFixed);
}

/** What a linked formula comes to, where it reads nothing of play. */
export function valueAtLoad(formula: string): number | undefined {
  return isKnownAtLoad(formula) ? evaluate(formula, NO_PLAY) : undefined;
}

/** Writes each option's value into a formula. So the content that a run keeps holds its options too. */
export function fillOptions(
  formula: string,
  { statement, path, start }: FormulaPlace,
  resolver: Resolver,
): string {
  let [filled, copiedTo] = ['', 0];
  for (const { 0: call, 2: text = '', 3: sign, 5: choice, index } of formula.matchAll(OPTION_CALL)) {
    const mention = { text, statement, locate: () => locateInText(statement, path, start + index) };
    const found = findOption(mention, resolver);
    if (found) (statement.optionsRead ??= []).push({ id: found.fullId, value: found.value, path: [...path] });
    // One that is reported as faulty counts as 1.
    const value = (found && numberOf(found, choice, mention, resolver.pack.log)) ?? 1;
    const answer = sign === '!' ? 1 - value : value;
    filled +=
      formula.slice(copiedTo, index) + (answer < 0 ? `(${answer})` : String(answer)).padEnd(call.length);
    copiedTo = index + call.length;
  }
  return filled + formula.slice(copiedTo);
}

function findOption(mention: Mention, resolver: Resolver): (SetOption & { fullId: string }) | undefined {
  const { text, locate } = mention;
  const { manifest, log } = resolver.pack;
  const ownerId = text.includes(':') ? packOf(text) : manifest.id;
  const owner = resolver.reach(ownerId, mention) && resolver.catalogue.packs.get(ownerId);
  if (!owner) return undefined;
  resolver.use(ownerId, mention);

  const option = owner.options.find(({ id }) => id === bareOf(text));
  if (option) return { ...option, fullId: `${ownerId}:${option.id}` };
  const hint = didYouMean(
    bareOf(text),
    owner.options.map(({ id }) => id),
  );
  const message = `There is no option ${quote(text)}.${hint || ' List it under "options" in pack.json.'}`;
  if (!owner.hasFaultyManifest) log.error('unknown-id', message, locate);
  return undefined;
}

function numberOf(
  option: SetOption,
  choice: string | undefined,
  { text, locate }: Mention,
  log: ProblemLog,
): number | undefined {
  const choices = choicesOf(option).map(({ id }) => id);
  if (option.type !== 'choice') {
    if (choice === undefined) return Number(option.value);
    log.error(
      'invalid-value',
      `${quote(text)} is a ${option.type}, so it cannot be compared with text.`,
      locate,
    );
  } else if (choice === undefined) {
    const message = `${quote(text)} is a choice. Ask for one, as in option('${text}') == '${option.default}'.`;
    log.error('invalid-value', message, locate);
  } else if (choices.includes(choice)) {
    return Number(option.value === choice);
  } else {
    const hint = didYouMean(choice, choices) || ` It has ${listOf(choices, 'and')}.`;
    log.error('unknown-id', `${quote(text)} has no choice ${quote(choice)}.${hint}`, locate);
  }
  return undefined;
}
