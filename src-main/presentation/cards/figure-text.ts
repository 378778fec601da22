import { fillHoles } from '../../../src-shared/words';
import {
  type ContentRegistry,
  evaluate,
  type Expression,
  expressionOf,
  type Figure,
  type FormulaScope,
  partsOf,
  toWhole,
} from '../../core/content';
import type { Amount } from '../../core/foundation';
import { rangeText } from '../wording';
import { formulaText } from './formula-text';

/** What a card is written from. With a scope, it shows what a formula comes to now. */
export interface CardContext {
  readonly content: ContentRegistry;
  readonly scope?: FormulaScope;
  /** The Dread below which nothing can calm the hero, where they are. */
  readonly leastDread?: number;
}

/** Whether its value is settled only at the moment when it is used. */
function isFleeting(part: Expression): boolean {
  if (part.type === 'variable') return ['amount', 'roll', 'hits'].includes(part.variable);
  if (part.type === 'query') return part.query === 'tagged';
  return 'subject' in part && (part.subject === 'other' || part.subject === 'target');
}

/** A figure's value, where that can be known before it is used. */
export function knownValue(figure: Figure, { scope }: CardContext): number | null {
  // A formula that reads only options has become a plain number.
  if (!Number.isNaN(Number(figure))) return Number(figure);
  return scope && !partsOf(expressionOf(String(figure))).some(isFleeting) ? evaluate(figure, scope) : null;
}

/** Whether an `if` holds, where play cannot change that. */
export function settledAnswer(condition: string | undefined): boolean | null {
  const value = Number(condition ?? 1);
  return Number.isNaN(value) ? null : value !== 0;
}

/** A whole number, a range, or a formula in brackets. */
export function figureText(
  figure: Amount | string,
  card: CardContext,
  write: (amount: Amount) => string = rangeText,
): string {
  if (typeof figure !== 'string') return write(figure);
  const value = knownValue(figure, card);
  return value === null ? `(${formulaText(figure, card.content)})` : write(toWhole(value));
}

/** Whether it is a number, or rests only on numbers and on stats that add to a price. */
function isOfPrice(part: Expression, content: ContentRegistry): boolean {
  if (part.type !== 'field') return ['number', 'operation', 'choice'].includes(part.type);
  return !isFleeting(part) && content.find('stat', part.name.text)?.better === 'lower';
}

/** On a card that is nobody's, a price is what it comes to before any gear changes it. */
export function priceText(price: Figure, card: CardContext): string {
  const { content, scope } = card;
  if (scope || typeof price === 'number') return figureText(price, card);
  if (!partsOf(expressionOf(price)).every((part) => isOfPrice(part, content))) return figureText(price, card);
  const unread = (): number => 0;
  const field = (_: unknown, stat: string): number => content.get('stat', stat).base;
  return figureText(price, { content, scope: { field, variable: unread, status: unread, query: unread } });
}

/** No whole number, so it takes the plural that a language keeps for amounts in general. */
const UNKNOWN_COUNT = 2.5;

/** For a message with a plural: `figure` is shown, and `count` picks the form. */
export function countOf(figure: Figure, card: CardContext): { figure: string; count: number } {
  const value = knownValue(figure, card);
  return { figure: figureText(figure, card), count: value === null ? UNKNOWN_COUNT : toWhole(value) };
}

export function summaryText(summary: string, card: CardContext): string {
  return fillHoles(summary, (formula) => figureText(formula, card));
}
