import { locateValue } from '../json/document';
import type { Path } from '../json/values';
import { quote } from '../problems/wording';
import { childShape } from '../shapes/shape';
import { shapeOfStatement, type Statement } from '../statements';
import { linkFormula } from './formula-links';
import { isKnownAtLoad, readsOptions, valueAtLoad } from './option-links';
import type { Resolver } from './resolver';

/** Works out a formula that is due as the pack loads. Nothing, for one that is reported as faulty. */
export function settleFormula(
  formula: string,
  { statement, path }: { readonly statement: Statement; readonly path: Path },
  resolver: Resolver,
): number | undefined {
  const value = valueAtLoad(linkFormula(formula, { statement, path, start: 0 }, resolver));
  if (value === undefined) {
    const message = `${quote(formula)} is worked out as the pack loads, so it can read only numbers and option('x').`;
    resolver.pack.log.error('invalid-value', message, () => locateValue(statement, ...path));
  }
  return value;
}

/** A patch whose `if` fails is skipped, and such an entry is disabled. */
export function settleCondition(statement: Statement, resolver: Resolver): void {
  const { fields } = statement;
  const condition = fields.if;
  if (condition === undefined || isOwnField(statement)) return;

  delete fields.if;
  statement.condition = 'holds';
  if (typeof condition !== 'string') {
    const message = `"if" cannot be ${quote(condition)}. It is a formula, such as "option('hard')".`;
    resolver.pack.log.error('invalid-value', message, () => locateValue(statement, 'if'));
  } else if (settleFormula(condition, { statement, path: ['if'] }, resolver) === 0) {
    statement.condition = 'fails';
    if (statement.id !== undefined) fields.disabled = true;
  }
}

/** A skill has an `if` of its own. A patch sets that one, unless its formula reads options alone. */
function isOwnField(statement: Statement): boolean {
  const { id, fields } = statement;
  const isOfOptions = typeof fields.if === 'string' && readsOptions(fields.if) && isKnownAtLoad(fields.if);
  return childShape(shapeOfStatement(statement), 'if') !== undefined && (id !== undefined || !isOfOptions);
}
