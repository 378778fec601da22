import { fillHoles } from '../../../src-shared/words';
import type { NameUse } from '../../core/content';
import { isList, isObject, type JsonObject, type Key, type Path } from '../json/values';
import { relinkFormula } from './formulas';
import { narrowPartial, type LinkTarget, type ObjectShape, type Shape } from './shape';

/** Returns what the link is to say from now on. `path` is reused: copy it to keep it. */
export type LinkVisitor = (text: string, to: LinkTarget, path: Path) => string;

/** One for each way to name something. What one returns stands there from now on. */
export interface Visitors {
  readonly link?: LinkVisitor;
  /** `start` is where it begins in the text at `path`, which may be a summary. */
  readonly formula: (formula: string, path: Path, start: number) => string;
  readonly summary?: (before: string, after: string) => void;
  readonly modifiers?: (modifiers: JsonObject, path: Path) => JsonObject;
  readonly name?: (name: string, use: NameUse, path: Path) => void;
}

type Walker = (value: unknown, path: Key[], visit: Visitors) => unknown;

/** These hold fields of the object that they edit. */
export const FIELD_EDITS = ['add', 'remove', 'replace'] as const;

const walkers = new WeakMap<Shape, Walker | undefined>();

/** Visits each field that can name something. The value may be a patch, and need not be valid. */
export function visitNamingFields(shape: Shape, value: unknown, visitors: Visitors): void {
  walkerOf(shape)?.(value, [], visitors);
}

/** Visits each id and each piece of art that a loaded value names: in its formulas, and as a key of `modifiers`, too. */
export function visitLinks(shape: Shape, value: unknown, link: LinkVisitor): void {
  visitNamingFields(shape, value, {
    link,
    formula: (formula, path) => relinkFormula(formula, ({ text }, kind) => link(text, [kind], path)),
    modifiers(modifiers, path) {
      for (const key in modifiers) link(key, ['stat'], [...path, key]);
      return modifiers;
    },
  });
}

/** A walker goes only where a link can be. A shape with none has no walker. */
function walkerOf(shape: Shape): Walker | undefined {
  if (!walkers.has(shape)) walkers.set(shape, buildWalker(shape));
  return walkers.get(shape);
}

function buildWalker(shape: Shape): Walker | undefined {
  switch (shape.type) {
    case 'link':
      return (value, path, visit) =>
        typeof value === 'string' && visit.link ? visit.link(value, shape.to, path) : value;
    case 'text': {
      const { name } = shape;
      if (!name) return undefined;
      return (value, path, visit) => {
        if (typeof value === 'string') visit.name?.(value, name, path);
        return value;
      };
    }
    case 'formula':
      return (value, path, visit) => (typeof value === 'string' ? visit.formula(value, path, 0) : value);
    case 'summary':
      return (value, path, visit) => {
        if (typeof value !== 'string') return value;
        const visited = fillHoles(value, (formula, start) => `{${visit.formula(formula, path, start)}}`);
        visit.summary?.(value, visited);
        return visited;
      };
    case 'object':
      return objectWalker(shape);
    case 'list':
      return collectionWalker([shape.member]);
    case 'tuple':
      return collectionWalker(shape.members);
    case 'map': {
      const walk = collectionWalker([shape.value]);
      if (shape.key.type !== 'link') return walk;
      return (value, path, visit) => {
        walk?.(value, path, visit);
        return isObject(value) && visit.modifiers ? visit.modifiers(value, path) : value;
      };
    }
    case 'either':
    case 'variants':
      if (![...shape.options.values()].some(walkerOf)) return undefined;
      return (value, path, visit) => {
        const option = narrowPartial(shape, value);
        const walk = option === shape ? undefined : walkerOf(option);
        return walk ? walk(value, path, visit) : value;
      };
    default:
      return undefined;
  }
}

function step<Name extends Key>(
  owner: Record<Name, unknown>,
  key: Name,
  walk: Walker | undefined,
  path: Key[],
  visit: Visitors,
): void {
  const before = owner[key];
  if (!walk || before === undefined || (isList(before) && before.length === 0)) return;
  path.push(key);
  const after = walk(before, path, visit);
  path.pop();
  if (after !== before) owner[key] = after;
}

function objectWalker({ fields }: ObjectShape): Walker | undefined {
  const routes = new Map<string, Walker>();
  for (const [key, field] of fields) {
    const walk = walkerOf(field.shape);
    if (walk) routes.set(key, walk);
  }
  if (routes.size === 0) return undefined;

  const walk: Walker = (value, path, visit) => {
    if (isObject(value))
      for (const key in value) {
        const route = routes.get(key);
        if (route) step(value, key, route, path, visit);
      }
    return value;
  };
  for (const edit of FIELD_EDITS) if (!fields.has(edit)) routes.set(edit, walk);
  return walk;
}

/** The last shape serves for every further member. */
function collectionWalker(members: readonly Shape[]): Walker | undefined {
  const walks = members.map(walkerOf);
  if (!walks.some(Boolean)) return undefined;
  const last = walks.length - 1;
  return (value, path, visit) => {
    if (isList(value))
      value.forEach((_, index) => step(value, index, walks[Math.min(index, last)], path, visit));
    else if (isObject(value)) for (const key in value) step(value, key, walks[last], path, visit);
    return value;
  };
}
