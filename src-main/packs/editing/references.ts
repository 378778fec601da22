import { isDeepStrictEqual } from 'node:util';
import { type Json, MANIFEST_HANDLE } from '../../../src-shared/views/editor';
import { fillHoles } from '../../../src-shared/words';
import { type ContentKind, isMedia } from '../../core/content';
import { bareOf } from '../ids';
import { CONTENT_KINDS } from '../kinds';
import { maskOptions } from '../linking/option-links';
import { relinkFormula } from '../shapes/formulas';
import { FIELD_EDITS } from '../shapes/links';
import { childShape, narrowPartial, type Shape } from '../shapes/shape';
import type { Scope } from './scope';
import { type Fields, isFields, type SourceEntry } from './snapshot';
import type { StepContext } from './step';
import { updateInPlace } from './text/edits';
import { fieldsOf } from './workspace';

type Reword = (text: string, shape: Shape) => string;
type Relink = (text: string, kinds: readonly ContentKind[]) => string;

const EDITS: readonly string[] = [...FIELD_EDITS, 'multiply'];

/**
 * A copy with each text, and each key of a map, reworded by its shape. It need not be valid, and may be a patch or a
 * selector, where one member can stand for a list and a list for one value.
 */
export function reworded(wide: Shape, value: Json, reword: Reword): Json {
  const shape = narrowPartial(wide, value);
  if (Array.isArray(value)) {
    const isList = shape.type === 'list' || shape.type === 'tuple';
    return value.map((member, index) =>
      reworded((isList ? childShape(shape, index) : undefined) ?? shape, member, reword),
    );
  }
  if (shape.type === 'list') return reworded(shape.member, value, reword);
  if (typeof value === 'string') return reword(value, shape);
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => {
      const inner = childShape(shape, key) ?? (EDITS.includes(key) ? shape : undefined);
      return [
        shape.type === 'map' ? reword(key, shape.key) : key,
        inner ? reworded(inner, field, reword) : field,
      ];
    }),
  );
}

function inFormula(formula: string, relink: Relink): string {
  const changed: string[] = [];
  const relinked = relinkFormula(
    formula,
    ({ text }, kind) => {
      const id = relink(text, [kind]);
      if (id !== text) changed.push(id);
      return id;
    },
    maskOptions(formula),
  );
  return changed.length > 0 ? relinked : formula;
}

function relinked(entry: SourceEntry, fields: Fields, scope: Scope, relink: Relink): Json {
  const reword: Reword = (text, shape) => {
    if (shape.type === 'formula') return inFormula(text, relink);
    if (shape.type === 'summary') return fillHoles(text, (formula) => `{${inFormula(formula, relink)}}`);
    return shape.type === 'link' && !isMedia(shape.to) ? relink(text, shape.to) : text;
  };
  const shape = scope.shapeOf(entry);
  const anyEntry: Shape = { type: 'link', to: CONTENT_KINDS };
  const inTarget = (target: Json): Json => {
    if (!isFields(target) || !isFields(target.where)) return reworded(anyEntry, target, reword);
    const where = reworded(shape, target.where, reword);
    if (isFields(where) && where.id !== undefined) where.id = reworded(anyEntry, where.id, reword);
    return { ...target, where };
  };
  const result = reworded(shape, fields, reword);
  for (const key of ['extends', 'patch']) {
    const target = fields[key];
    if (isFields(result) && target !== undefined) result[key] = inTarget(target);
  }
  return result;
}

/** Rewrites each id that would mean something else in the scope `after`. `successors` are the full ids that change. */
export function keepMeanings(
  { workspace, scope }: StepContext,
  after: Scope,
  successors: ReadonlyMap<string, string> = new Map(),
): void {
  const relink: Relink = (text, kinds) => {
    const meant = scope.resolve(text, kinds);
    const successor = meant === undefined ? undefined : successors.get(meant);
    if (successor !== undefined) return text.includes(':') ? successor : bareOf(successor);
    return meant === undefined || after.meanings(text, kinds).join() === scope.meanings(text, kinds).join()
      ? text
      : meant;
  };
  for (const entry of workspace.snapshot.entries.filter(({ kind }) => kind !== MANIFEST_HANDLE)) {
    if (isDeepStrictEqual(relinked(entry, entry.fields, scope, relink), entry.fields)) continue;
    const open = workspace.entry(entry.handle);
    updateInPlace(open.node, relinked(entry, fieldsOf(open), scope, relink));
  }
}
