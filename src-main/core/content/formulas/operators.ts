/** Sums of shares miss a whole number by a hair, which would then round the wrong way. */
function settled(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}

/** Rounds toward zero, and never to minus zero, which a save cannot hold. */
export function toWhole(value: number): number {
  return (Number.isInteger(value) ? value : Math.trunc(settled(value))) + 0;
}

export type Operation = (operands: readonly number[]) => number;

function binary(operate: (left: number, right: number) => number | boolean): Operation {
  return ([left = 0, right = 0]) => Number(operate(left, right));
}

/** True is 1, and false is 0. */
export const BINARY_OPERATORS: ReadonlyMap<string, Operation> = new Map([
  ['+', binary((left, right) => left + right)],
  ['-', binary((left, right) => left - right)],
  ['*', binary((left, right) => left * right)],
  ['/', binary((left, right) => (right === 0 ? 0 : left / right))],
  ['%', binary((left, right) => (right === 0 ? 0 : left % right))],
  ['<', binary((left, right) => left < right)],
  ['<=', binary((left, right) => left <= right)],
  ['>', binary((left, right) => left > right)],
  ['>=', binary((left, right) => left >= right)],
  ['==', binary((left, right) => left === right)],
  ['!=', binary((left, right) => left !== right)],
  ['===', binary((left, right) => left === right)],
  ['!==', binary((left, right) => left !== right)],
  ['&&', binary((left, right) => left !== 0 && right !== 0)],
  ['||', binary((left, right) => left !== 0 || right !== 0)],
]);

export const UNARY_OPERATORS: ReadonlyMap<string, Operation> = new Map<string, Operation>([
  ['-', ([value = 0]) => -value],
  ['+', ([value = 0]) => value],
  ['!', ([value = 0]) => Number(value === 0)],
]);

interface MathFunction {
  readonly takes: 'one number' | 'two or more numbers';
  readonly operation: Operation;
}

export const MATH_FUNCTIONS: ReadonlyMap<string, MathFunction> = new Map<string, MathFunction>([
  ['min', { takes: 'two or more numbers', operation: (values) => Math.min(...values) }],
  ['max', { takes: 'two or more numbers', operation: (values) => Math.max(...values) }],
  ['round', { takes: 'one number', operation: ([value = 0]) => Math.round(settled(value)) }],
  ['ceil', { takes: 'one number', operation: ([value = 0]) => Math.ceil(settled(value)) }],
]);
