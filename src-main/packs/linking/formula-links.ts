import {
  type Expression,
  type FormulaError,
  MAX_FORMULA_DEPTH,
  MAX_FORMULA_LENGTH,
  parseFormula,
  VITALS,
} from '../../core/content';
import { clamp } from '../../core/foundation';
import { locateInText } from '../json/document';
import type { Path } from '../json/values';
import { didYouMean, listOf, percentAdvice, quote } from '../problems/wording';
import { describeShape, type NumberShape } from '../shapes/describe';
import { relinkFormula } from '../shapes/formulas';
import { shapeAt } from '../shapes/shape';
import { shapeOfStatement, type Statement } from '../statements';
import { fillOptions, type FormulaPlace, maskOptions, valueAtLoad } from './option-links';
import type { Mention, Resolver } from './resolver';

/** Stands for a faulty formula, so that validation does not report it a second time. */
const HARMLESS = '0';
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;
const RANGE_AS_TEXT = /^(\d+)-(\d+)$/;

/** What people type from habit, and what a formula has in its place. */
const HABITS: readonly (readonly [RegExp, string])[] = [
  [/\b(and|or|not)\b/i, 'For "and", "or" and "not", write &&, || and !.'],
  [/(?<![<>=!])=(?![=<>])/, 'To compare, write ==.'],
  [/[\s\d]x[\s\d]/, 'To multiply, write *.'],
  [/\b\d+d\d+\b/, 'There are no dice. A range is written [2, 12], with no quotes.'],
  [/\bfloor\s*\(/, 'Where a whole number is due, the result is rounded toward zero.'],
];

/** Checks a formula, and returns it with its ids in full and its options filled in. */
export function linkFormula(
  formula: string,
  { statement, path, start }: FormulaPlace,
  resolver: Resolver,
): string {
  const at = (offset: number): Mention['locate'] => {
    return () => locateInText(statement, path, start + offset);
  };
  const { log } = resolver.pack;
  if (formula.length > MAX_FORMULA_LENGTH) {
    log.error('too-large', `A formula has at most ${MAX_FORMULA_LENGTH} characters.`, at(0));
    return HARMLESS;
  }

  const stranger = /\P{ASCII}/u.exec(formula);
  if (stranger) {
    const message = `A formula cannot hold ${quote(stranger[0])}. Type plain spaces, straight quotes and + - * /.`;
    log.error('invalid-value', message, at(stranger.index));
    return HARMLESS;
  }

  const parsed = parseFormula(maskOptions(formula));
  if (!parsed.success) {
    log.error('invalid-value', () => whyUnreadable(formula, parsed.error, resolver), at(parsed.error.offset));
    return HARMLESS;
  }

  if (depthOf(parsed.value) > MAX_FORMULA_DEPTH)
    log.error('too-large', `A formula chains at most ${MAX_FORMULA_DEPTH} operations.`, at(0));

  const field = PLAIN_NUMBER.test(formula) ? numberShapeAt(statement, path) : undefined;
  if (field && clamp(Number(formula), field.min ?? -Infinity, field.max ?? Infinity) !== Number(formula)) {
    const advice = field.isWhole ? '' : percentAdvice(formula);
    log.error('invalid-value', `This cannot be ${formula}. It is ${describeShape(field)}.${advice}`, at(0));
  }

  const [, lowest = '', highest = ''] = RANGE_AS_TEXT.exec(formula) ?? [];
  if (Number(lowest) < Number(highest)) {
    const message = `${quote(formula)} would be a subtraction. A range is written [${lowest}, ${highest}].`;
    log.error('invalid-value', message, at(0));
  }
  const filled = fillOptions(formula, { statement, path, start }, resolver);
  const linked = relinkFormula(filled, ({ text, offset }, kind) => {
    const mention = { text, statement, locate: at(offset), builtIn: kind === 'stat' ? VITALS : [] };
    return resolver.resolve(mention, [kind])?.id ?? text;
  });
  return filled === formula
    ? linked
    : String(valueAtLoad(linked) ?? linked.replace(/ +/g, ' ').replace(/ (?=[,)]|$)/g, ''));
}

/** A number in quotes is held to the bounds that it would have without them. */
function numberShapeAt(statement: Statement, path: Path): NumberShape | undefined {
  const shape = shapeAt(shapeOfStatement(statement), statement.fields, path);
  return shape.type === 'either' ? shape.options.find((option) => option.type === 'number') : undefined;
}

function depthOf(expression: Expression): number {
  return 'operands' in expression ? 1 + Math.max(...expression.operands.map(depthOf)) : 0;
}

function whyUnreadable(formula: string, { message, misspelling }: FormulaError, { pack }: Resolver): string {
  const unquoted = formula.replace(/'[^']*'|"[^"]*"/g, '');
  const [, habit] = HABITS.find(([pattern]) => pattern.test(unquoted)) ?? [];
  const advice = habit === undefined ? '' : ` ${habit}`;
  if (!misspelling) return `${message}.${percentAdvice(formula)}${advice}`;
  if (misspelling.given === 'option')
    return "An option is read by its id in single quotes, as in option('hard').";
  const { given } = misspelling;
  if (pack.options.some(({ id }) => id === given))
    return `${message}. For the option, write option('${given}').`;
  const known = misspelling.known.includes('flag') ? [...misspelling.known, 'option'] : misspelling.known;
  return `${message}.${didYouMean(given, known) || ` It has ${listOf(known, 'and')}.`}${advice}`;
}
