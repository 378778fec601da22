import {
  BINARY_OPERATORS,
  type DungeonTemplate,
  type Expression,
  expressionOf,
  partsOf,
} from '../../../core/content';
import { toRange } from '../../../core/foundation';
import { effectListsIn, formulasIn, roomsOf } from '../reading';

const COMPARISONS = ['<', '<=', '>', '>=', '==', '!=', '===', '!=='].map((sign) =>
  BINARY_OPERATORS.get(sign),
);

/** Past `top`, a counter's values repeat every `period`, for all that any formula can tell. */
interface Cycle {
  top: number;
  period: number;
}

function counterIn(part: Expression | undefined): string | undefined {
  return part?.type === 'query' && part.query === 'counter' ? part.name.text : undefined;
}

/**
 * Returns the least value that no formula can tell from a counter's own, so that one which rises for ever has only a few.
 * That is known of a counter that never falls, and is only ever compared with a number or divided by one.
 */
export function counterFolding(template: DungeonTemplate): (name: string, value: number) => number {
  const rooms = roomsOf(template);
  const parts = rooms.flatMap(formulasIn).flatMap((formula) => partsOf(expressionOf(formula)));
  const cycles = new Map<string, Cycle>();
  const explained = new Set<Expression | undefined>();
  for (const part of parts) {
    if (part.type !== 'operation') continue;
    const [left, right] = part.operands;
    const [read, other] = counterIn(left) === undefined ? [right, left] : [left, right];
    const name = counterIn(read);
    if (name === undefined || other?.type !== 'number') continue;
    const cycle = cycles.get(name) ?? { top: 0, period: 1 };
    if (COMPARISONS.includes(part.operation)) cycle.top = Math.max(cycle.top, Math.floor(other.value) + 1);
    else if (part.operation !== BINARY_OPERATORS.get('%') || read !== left || !Number.isInteger(other.value))
      continue;
    else if (cycle.period % other.value > 0) cycle.period *= other.value;
    cycles.set(name, cycle);
    explained.add(read);
  }

  for (const part of parts) if (!explained.has(part)) cycles.delete(counterIn(part) ?? '');
  for (const effect of rooms.flatMap(effectListsIn).flat()) {
    if (effect.type === 'counter' && (typeof effect.add === 'string' || toRange(effect.add ?? 1)[0] < 0))
      cycles.delete(effect.counter);
  }
  return (name, value) => {
    const cycle = cycles.get(name);
    return cycle && value > cycle.top ? cycle.top + ((value - cycle.top) % cycle.period) : value;
  };
}
