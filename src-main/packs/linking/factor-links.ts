import { statKeyOf } from '../../core/combatant';
import { locateKey, locateValue } from '../json/document';
import { isList, isObject, type JsonObject, type Path } from '../json/values';
import { LIMITS } from '../limits';
import type { Location } from '../problems/problem';
import { quote } from '../problems/wording';
import { unknownField } from '../shapes/issues';
import { childShape, memberKeyOf, narrow, narrowPartial, type Shape } from '../shapes/shape';
import { shapeOfStatement, type Statement } from '../statements';
import { settleFormula } from './condition-links';
import type { Resolver } from './resolver';
import { unitShapeOf } from './stat-links';

/** A factor as people write it in text: "150%", "+50%" or "1,5". */
const LOOSE_FACTOR = /^\s*(?:([+-]?)(\d+(?:\.\d+)?)\s*%|(\d+),(\d{1,2}))\s*$/;

function factorMeantBy(text: string): number | undefined {
  const [found, sign, percent, whole, decimals] = LOOSE_FACTOR.exec(text) ?? [];
  if (found === undefined) return undefined;
  if (percent === undefined) return Number(`${whole ?? ''}.${decimals ?? ''}`);
  return Number(((sign ? 100 + Number(sign + percent) : Number(percent)) / 100).toFixed(6));
}

/** The first field that a factor could be given for. */
function exampleField(shape: Shape): string {
  const fields = shape.type === 'object' ? [...shape.fields] : [];
  return fields.find(([, field]) => narrow(field.shape, 1).type === 'number')?.[0] ?? 'damage';
}

/** Checks each `multiply` of a statement, and leaves in it only sound factors, as numbers. */
export class FactorLinker {
  constructor(
    private readonly statement: Statement,
    private readonly resolver: Resolver,
  ) {}

  link(): void {
    this.#search(this.statement.fields, shapeOfStatement(this.statement), []);
  }

  /** Goes wherever a merge does. */
  #search(value: unknown, wide: Shape | undefined, path: Path): void {
    if (!wide || typeof value !== 'object') return;
    const shape = narrowPartial(wide, value);
    if (isList(value) && memberKeyOf(shape)) {
      value.forEach((member, index) => this.#search(member, childShape(shape, index), [...path, index]));
    } else if (isObject(value) && (shape.type === 'object' || shape.type === 'map')) {
      for (const key in value) this.#search(value[key], childShape(shape, key), [...path, key]);
      if (shape.type === 'object' && value.multiply !== undefined)
        value.multiply = this.#factorsOf(value.multiply, shape, [...path, 'multiply']);
    }
  }

  #factorsOf(written: unknown, wide: Shape, path: Path): number | JsonObject | undefined {
    if (wide.type === 'list') return this.#factorsOf(written, wide.member, path);
    if (narrow(wide, 1).type === 'number') return this.#factor(written, path);

    const shape = narrowPartial(wide, {});
    if (shape.type !== 'object' && shape.type !== 'map')
      this.#refuse(path, 'is no number, so it cannot be multiplied.');
    else if (isObject(written)) return this.#fields(written, shape, path);
    else
      this.#refuse(
        path,
        `cannot be ${quote(written)}. It holds factors by their fields, such as {"${exampleField(shape)}": 1.5}.`,
      );
    return undefined;
  }

  #fields(written: JsonObject, shape: Shape, path: Path): JsonObject {
    const factors = new Map<string, unknown>();
    for (const [text, factor] of Object.entries(written)) {
      const field = this.#field(text, shape, path);
      const linked = field && this.#factorsOf(factor, field.shape, [...path, text]);
      if (field && linked !== undefined) factors.set(field.key, linked);
    }
    return Object.fromEntries(factors);
  }

  #field(text: string, owner: Shape, path: Path): { key: string; shape: Shape } | undefined {
    const { statement, resolver } = this;
    const locate = (): Location => locateKey(statement, ...path, text);
    if (owner.type === 'map' && owner.key.type === 'link') {
      const stat = resolver.resolve({ text, statement, locate, isKey: true }, ['stat']);
      if (!stat) return undefined;
      const key = statKeyOf(stat.id);
      (statement.units ??= new Map()).set(key, unitShapeOf(stat, resolver.catalogue));
      return { key, shape: owner.value };
    }

    const shape = childShape(owner, text);
    if (shape) return { key: text, shape };
    const { code, message } = unknownField({ shape: owner, value: {}, path }, text);
    resolver.pack.log.error(code, message, locate);
    return undefined;
  }

  #factor(written: unknown, path: Path): number | undefined {
    const { statement, resolver } = this;
    const isFormula = typeof written === 'string';
    const meant = isFormula ? factorMeantBy(written) : undefined;
    if (meant !== undefined && meant >= 0) {
      this.#refuse(path, `cannot be multiplied by ${quote(written)}. Write ${meant}, without quotes.`);
      return undefined;
    }
    const factor = isFormula ? settleFormula(written, { statement, path }, resolver) : written;
    if (typeof factor === 'number' && factor >= 0 && factor <= LIMITS.factor) return factor;
    if (factor !== undefined)
      this.#refuse(
        path,
        `cannot be multiplied by ${quote(factor)}. A factor is from 0 to ${LIMITS.factor}, such as 1.5.`,
      );
    return undefined;
  }

  #refuse(path: Path, rule: string): void {
    this.resolver.pack.log.error('invalid-value', `${quote(path.at(-1))} ${rule}`, () =>
      locateValue(this.statement, ...path),
    );
  }
}
