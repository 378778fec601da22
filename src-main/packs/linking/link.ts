import { BASE_PACK_ID, isMedia } from '../../core/content';
import { bareOf, UNRESOLVED_ID } from '../ids';
import { locateValue } from '../json/document';
import { isObject } from '../json/values';
import { CONTENT_KINDS, TUNING_SECTIONS, tuningIdOf } from '../kinds';
import { LIMITS } from '../limits';
import type { Location } from '../problems/problem';
import { quote } from '../problems/wording';
import { visitNamingFields } from '../shapes/links';
import { takesRecording } from '../shapes/shape';
import { directiveOf, shapeOfStatement, type Statement } from '../statements';
import type { Catalogue } from './catalogue';
import { settleCondition } from './condition-links';
import { FactorLinker } from './factor-links';
import { linkFormula } from './formula-links';
import { isPath, resolveMedia } from './media-links';
import { checkRenames } from './renames';
import { Resolver } from './resolver';
import { SelectorLinker } from './selector-links';
import { checkStat, linkModifiers } from './stat-links';

/**
 * Rewrites every id and file's path in full, as the pack that wrote it meant it. This comes before merging, so
 * that an inherited field keeps its meaning.
 */
export function linkPacks(catalogue: Catalogue): void {
  const resolvers = [...catalogue.packs.values()].map((pack) => new Resolver(pack, catalogue));
  for (const stage of [findTarget, inheritKind, settleCondition, checkStat, linkFactors, linkFields]) {
    for (const resolver of resolvers) {
      for (const statement of resolver.pack.statements) if (!statement.isStranded) stage(statement, resolver);
    }
  }
  resolvers.forEach(checkRenames);
}

function findTarget(statement: Statement, resolver: Resolver): void {
  const key = directiveOf(statement);
  const text = statement.fields[key];
  if (text === undefined || statement.kind === 'tuning') return;
  if (statement.id === undefined && isObject(text)) {
    new SelectorLinker(statement, resolver).link();
    return;
  }

  const locate = (): Location => locateValue(statement, key);
  if (typeof text === 'string') {
    const section = key === 'patch' ? TUNING_SECTIONS.find((each) => each === text) : undefined;
    const meant = section && tuningIdOf(section);
    statement.target = resolver.resolve({ text, statement, locate, meant }, CONTENT_KINDS)?.id;
  } else {
    const selector =
      key === 'patch' ? ', or a selector, such as {"kind": "monster", "where": {"type": "elite"}}' : '';
    const message = `"${key}" cannot be ${quote(text)}. It is the id of one entry, such as "base:ghoul"${selector}.`;
    resolver.pack.log.error('invalid-value', message, locate);
  }
  statement.isStranded = statement.target === undefined;
}

/** An entry is of its first ancestor's kind, whichever folder it is written in. */
function inheritKind(statement: Statement, { catalogue, pack }: Resolver): void {
  if (statement.target === undefined || statement.kind === 'tuning') return;

  const line: Statement[] = [statement];
  let ancestor = catalogue.definitionOf(statement.target);
  while (ancestor && !line.includes(ancestor) && line.length <= LIMITS.chainLength) {
    line.push(ancestor);
    statement.kind = ancestor.kind;
    ancestor = ancestor.target === undefined ? undefined : catalogue.definitionOf(ancestor.target);
  }
  if (!ancestor) return;

  statement.isStranded = true;
  const locate = (): Location => locateValue(statement, directiveOf(statement));
  if (ancestor === statement) pack.log.error('cycle', describeLoop(line, catalogue), locate);
  else if (!line.includes(ancestor)) {
    pack.log.error('too-large', `An entry has at most ${LIMITS.chainLength} ancestors.`, locate);
  }
}

function describeLoop(line: readonly Statement[], catalogue: Catalogue): string {
  const ids = line.map(({ id = '' }) => id);
  const [first = ''] = ids;
  const namesake = line.length === 1 && catalogue.find(BASE_PACK_ID, bareOf(first));
  const hint = namesake ? ` For the base game's, write "${namesake.id}".` : '';
  return `This entry extends itself: ${[...ids, first].join(' -> ')}.${hint}`;
}

function linkFactors(statement: Statement, resolver: Resolver): void {
  if (statement.id === undefined || statement.target !== undefined)
    new FactorLinker(statement, resolver).link();
}

function linkFields(statement: Statement, resolver: Resolver): void {
  visitNamingFields(shapeOfStatement(statement), statement.fields, {
    link(text, to, path) {
      const mention = { text, statement, locate: () => locateValue(statement, ...path) };
      if (isMedia(to)) return resolveMedia(mention, to, resolver);
      if (takesRecording(to) && isPath(text)) return resolveMedia(mention, 'sound', resolver);
      return resolver.resolve(mention, to)?.id ?? UNRESOLVED_ID;
    },
    formula: (formula, path, start) => linkFormula(formula, { statement, path, start }, resolver),
    summary: (written, linked) => void (statement.writtenSummaries ??= new Map()).set(linked, written),
    modifiers: (modifiers, path) => linkModifiers(modifiers, { statement, path }, resolver),
  });
}
