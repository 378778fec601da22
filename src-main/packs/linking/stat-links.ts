import { z } from 'zod';
import { statKeyOf } from '../../core/combatant';
import { figureOf, STAT_UNITS, statSchema, VITALS } from '../../core/content';
import { bareOf } from '../ids';
import { locateKey, locateValue } from '../json/document';
import { childOf, type JsonObject, type Path } from '../json/values';
import { LIMITS } from '../limits';
import type { Location } from '../problems/problem';
import { quote } from '../problems/wording';
import { type Shape, shapeOf } from '../shapes/shape';
import { validate } from '../shapes/validate';
import type { Statement } from '../statements';
import type { Catalogue } from './catalogue';
import type { Resolver } from './resolver';

const FIGURES_BY_UNIT = new Map<unknown, z.ZodType>(
  Object.entries(STAT_UNITS).map(([unit, number]) => [unit, z.record(z.string(), figureOf(number))]),
);

/** As a stat or its nearest ancestor writes it, since no patch changes it. Nothing, for a faulty one. */
function unitOf(stat: Statement | undefined, catalogue: Catalogue, hops = 0): unknown {
  if (!stat || hops > LIMITS.chainLength) return undefined;
  const { fields, target } = stat;
  if (fields.unit === undefined && target !== undefined)
    return unitOf(catalogue.definitionOf(target), catalogue, hops + 1);
  return statSchema.shape.unit.safeParse(fields.unit ?? undefined).data;
}

/** What a modifier of this stat may be. */
export function unitShapeOf(stat: Statement, catalogue: Catalogue): Shape {
  const unit = statSchema.shape.unit.parse(unitOf(stat, catalogue));
  return shapeOf(STAT_UNITS[unit]);
}

export function checkStat(statement: Statement, { pack: { log }, catalogue }: Resolver): void {
  const { id, kind, fields, target } = statement;
  if (kind !== 'stat') return;

  if (id !== undefined && VITALS.some((vital) => vital === bareOf(id))) {
    const message = `A stat cannot be called "${bareOf(id)}": in a formula, that is what a fighter has left. Choose another id.`;
    log.error('invalid-value', message, () => locateValue(statement, 'id'));
  }
  if ((fields.disabled ?? childOf(fields.replace, 'disabled')) === true) {
    const message =
      'A stat cannot be disabled, since it is in no pool or list. Patch its "base" or its "triggers".';
    log.error('invalid-value', message, () =>
      locateValue(statement, statement.condition === 'fails' ? 'if' : 'disabled'),
    );
  }
  const isReplaced = childOf(fields.replace, 'unit') !== undefined;
  if (isReplaced && id !== undefined)
    log.error('invalid-value', 'Write "unit" outside "replace".', () =>
      locateValue(statement, 'replace', 'unit'),
    );
  if (id !== undefined || (fields.unit === undefined && !isReplaced)) return;
  if (
    isReplaced ||
    target === undefined ||
    unitOf(statement, catalogue) !== unitOf(catalogue.definitionOf(target), catalogue)
  ) {
    const message = 'A patch cannot change the "unit" of a stat, since every modifier is written in it.';
    log.error('invalid-value', message, () => locateValue(statement, 'unit'));
  }
}

/** Returns modifiers by their stats' keys, without those that are reported as faulty. */
export function linkModifiers(
  written: JsonObject,
  { statement, path }: { readonly statement: Statement; readonly path: Path },
  resolver: Resolver,
): JsonObject {
  const { log } = resolver.pack;
  const linked: JsonObject = {};
  for (const [text, figure] of Object.entries(written)) {
    const locate = (): Location => locateKey(statement, ...path, text);
    const stat = resolver.resolve({ text, statement, locate, isKey: true }, ['stat']);
    if (!stat) continue;

    const key = statKeyOf(stat.id);
    const figures = FIGURES_BY_UNIT.get(unitOf(stat, resolver.catalogue));
    const isReset = figure === null && (statement.id === undefined || statement.target !== undefined);
    const checked = figures && !isReset ? validate(figures, { [text]: figure }) : undefined;
    if (Object.hasOwn(linked, key)) {
      log.error('duplicate-key', `${quote(text)} is "${stat.id}", which is already here.`, locate);
    } else if (checked?.success === false) {
      for (const { code, message } of checked.error)
        log.error(code, message, () => locateValue(statement, ...path, text));
    } else linked[key] = figure;
  }
  return linked;
}
