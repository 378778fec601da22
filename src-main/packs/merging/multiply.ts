import { clamp } from '../../core/foundation';
import { locateKey } from '../json/document';
import { isList, isObject, type Key, pathText } from '../json/values';
import { quote } from '../problems/wording';
import type { NumberShape } from '../shapes/describe';
import { childShape, defaultAt, narrow, type Shape } from '../shapes/shape';
import type { MergeContext } from './list-edits';
import { fieldsOf, listFrom, membersOf, objectOf, type Scaling, type Traced, writtenAt } from './traced';

/** Far past every bound, and far short of infinity. */
const LARGEST_PRODUCT = 1e15;

/** Applies a statement's `multiply`, whose factors linking has checked, to `fields`. */
export function multiplyFields(
  fields: Map<Key, Traced>,
  factors: Traced,
  shape: Shape,
  { log }: MergeContext,
): void {
  const used = new Set<string>();
  scaleFields(fields, factors, shape, used);
  // Among the entries that a selector finds, some are bound to lack a field.
  if (!log || factors.statement.where) return;
  for (const factor of leavesOf(factors).filter(({ path }) => !used.has(pathText(path)))) {
    const message = `${quote(factor.path.at(-1))} is left out here and has no default, so nothing is multiplied. Set it instead.`;
    log.warning('no-effect', message, () => locateKey(writtenAt(factor)));
  }
}

function leavesOf(factors: Traced): Traced[] {
  return isObject(factors.value) ? [...fieldsOf(factors).values()].flatMap(leavesOf) : [factors];
}

function scaleFields(fields: Map<Key, Traced>, factors: Traced, owner: Shape, used: Set<string>): void {
  for (const [key, factor] of fieldsOf(factors)) {
    const unit =
      owner.type === 'map' && owner.key.type === 'link' ? factor.statement.units?.get(key) : undefined;
    const shape = unit ?? childShape(owner, key);
    const own = fields.get(key);
    const old: Traced =
      own?.value === undefined ? { ...factor, value: defaultAt(owner, key), isDefault: true } : own;
    const scaled = shape && scale(old, factor, shape, used);
    if (scaled) fields.set(key, scaled);
  }
}

/** Nothing, where there is nothing to scale. */
function scale(old: Traced, factor: Traced, wide: Shape, used: Set<string>): Traced | undefined {
  const { value } = old;
  const shape = narrow(wide, value);
  if (value === undefined) return undefined;
  if (shape.type === 'list') {
    const members = membersOf(old).map((member) => scale(member, factor, shape.member, used) ?? member);
    return members.length > 0 ? listFrom(members, old) : undefined;
  }
  if (isObject(value)) {
    const fields = fieldsOf(old);
    scaleFields(fields, factor, shape, used);
    return objectOf(fields, old);
  }

  const figure = narrow(wide, 1);
  if (figure.type !== 'number' || typeof factor.value !== 'number') return undefined;
  used.add(pathText(factor.path));
  return scaleFigure(old, factor, factor.value, figure);
}

/** It is rounded once, after all factors, so that their order does not matter. */
function scaleFigure(old: Traced, factor: Traced, by: number, shape: NumberShape): Traced {
  const { from = old, product: before = 1 } = old.scaling ?? {};
  const product = Math.min(before * by, LARGEST_PRODUCT);
  const scaling: Scaling = { from, product, factor, earlier: old.scaling, passed: undefined };
  const scaleOne = (value: unknown): unknown => {
    if (typeof value === 'string') return scaledFormula(value, settled(product), shape);
    if (typeof value !== 'number') return value;
    const exact = settled(value * product);
    const rounded = shape.isWhole ? Math.sign(exact) * Math.round(Math.abs(exact)) : exact;
    const held = clamp(rounded, shape.min ?? -Infinity, shape.max ?? Infinity);
    if (held !== rounded) scaling.passed = held;
    return held + 0;
  };
  const value = isList(from.value) ? from.value.map(scaleOne) : scaleOne(from.value);
  return { value, statement: factor.statement, path: factor.path, scaling };
}

function scaledFormula(formula: string, factor: number, { isWhole }: NumberShape): string {
  if (factor === 1) return formula;
  return isWhole ? `round((${formula}) * ${factor})` : `(${formula}) * ${factor}`;
}

/** Without the dust that binary fractions leave, as in 0.1 * 3. */
function settled(value: number): number {
  return Number(value.toPrecision(12));
}
