import { clamp } from '../../foundation';
import { LARGEST_NUMBER } from '../schemas/fields';
import type { Query, Subject, Variable } from './names';
import { toWhole } from './operators';
import { type Expression, parseFormula } from './parse';

/** What the names in a formula stand for, at one moment. */
export interface FormulaScope {
  variable(variable: Variable): number;
  field(subject: Subject, name: string): number;
  status(subject: Subject, statusId: string): number;
  query(query: Query, name: string): number;
}

/** A number, or a formula for one. */
export type Figure = number | string;

function valueOf(expression: Expression, scope: FormulaScope): number {
  switch (expression.type) {
    case 'number':
      return expression.value;
    case 'variable':
      return scope.variable(expression.variable);
    case 'field':
      return scope.field(expression.subject, expression.name.text);
    case 'status':
      return scope.status(expression.subject, expression.name.text);
    case 'query':
      return scope.query(expression.query, expression.name.text);
    case 'operation':
      return expression.operation(expression.operands.map((operand) => valueOf(operand, scope)));
    case 'choice': {
      const [test, whenTrue, whenFalse] = expression.operands;
      return valueOf(valueOf(test, scope) === 0 ? whenFalse : whenTrue, scope);
    }
  }
}

/** The loader has checked each formula, so one that cannot be read is a bug, and throws. */
export function expressionOf(formula: string): Expression {
  const parsed = parseFormula(formula);
  if (!parsed.success) throw parsed.error;
  return parsed.value;
}

/** A formula can come to no more than a pack could have written as a number. */
export function evaluate(figure: Figure, scope: FormulaScope): number {
  if (typeof figure === 'number') return figure;
  return clamp(valueOf(expressionOf(figure), scope), -LARGEST_NUMBER, LARGEST_NUMBER) || 0;
}

export function evaluateWhole(figure: Figure, scope: FormulaScope): number {
  return toWhole(evaluate(figure, scope));
}

/** An `if` that is left out holds. */
export function holds(condition: string | undefined, scope: FormulaScope): boolean {
  return condition === undefined || evaluate(condition, scope) !== 0;
}
