import {
  type ContentRegistry,
  evaluate,
  type Expression,
  expressionOf,
  type Figure,
  fillHoles,
  type FormulaScope,
  partsOf,
  toWhole,
} from '../../core/content';
import type { Amount } from '../../core/foundation';
import { rangeText } from '../wording';

/** What a card is written from. With a scope, it shows what a formula comes to now. */
export interface CardContext {
  readonly content: ContentRegistry;
  readonly scope?: FormulaScope;
}

/** Whether its value is settled only at the moment when it is used. */
function isFleeting(part: Expression): boolean {
  if (part.type === 'variable') return ['amount', 'roll', 'hits'].includes(part.variable);
  if (part.type === 'query') return part.query === 'tagged';
  return 'subject' in part && (part.subject === 'other' || part.subject === 'target');
}

/** A figure's value, where that can be known before it is used. */
export function knownValue(figure: Figure, { scope }: CardContext): number | null {
  if (typeof figure === 'number') return figure;
  return scope && !partsOf(expressionOf(figure)).some(isFleeting) ? evaluate(figure, scope) : null;
}

/** A formula, as near to words as it will go. */
export function formulaText(formula: string): string {
  return formula
    .replace(/'[a-z0-9_-]+:/g, "'")
    .replace(
      /\b(self|other|target|hero)(?:\.(\w+)|\['([^']*)'\])/g,
      (_, subject: string, dotted?: string, quoted?: string) => {
        const name = (dotted ?? quoted ?? '').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
        return `${{ self: 'own', hero: 'your' }[subject] ?? 'their'} ${name}`;
      },
    )
    .replace(/\s*\*\s*/g, ' × ')
    .replace(/\s*&&\s*/g, ' and ')
    .replace(/\s*\|\|\s*/g, ' or ')
    .replace(/={2,3}/g, '=')
    .replaceAll("'", '');
}

/** A whole number, a range, or a formula in brackets. */
export function figureText(
  figure: Amount | string,
  card: CardContext,
  write: (amount: Amount) => string = rangeText,
): string {
  if (typeof figure !== 'string') return write(figure);
  const value = knownValue(figure, card);
  return value === null ? `(${formulaText(figure)})` : write(toWhole(value));
}

export function summaryText(summary: string, card: CardContext): string {
  return fillHoles(summary, (formula) => figureText(formula, card));
}
