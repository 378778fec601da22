import { statKeyOf } from '../../core/combatant';
import {
  type ContentKind,
  type Expression,
  type FormulaName,
  parseFormula,
  partsOf,
  VITALS,
} from '../../core/content';

/** Returns the id that a name is to stand for from now on. */
export type Relink = (name: FormulaName, kind: ContentKind) => string;

function entryNamedBy(part: Expression): { name: FormulaName; kind: ContentKind } | undefined {
  if (part.type === 'status') return { name: part.name, kind: 'status' };
  if (part.type === 'query' && part.query === 'has') return { name: part.name, kind: 'item' };
  const isStat = part.type === 'field' && !VITALS.some((vital) => vital === part.name.text);
  return isStat ? { name: part.name, kind: 'stat' } : undefined;
}

/**
 * Rewrites each stat, status and item that a formula names. One that cannot be read names none. `readable` is parsed
 * in its place, where it still holds options.
 */
export function relinkFormula(formula: string, relink: Relink, readable = formula): string {
  const parsed = parseFormula(readable);
  let [linked, copiedTo] = ['', 0];
  for (const part of parsed.success ? partsOf(parsed.value) : []) {
    const named = entryNamedBy(part);
    if (!named) continue;
    const { name, kind } = named;
    const id = kind === 'stat' ? statKeyOf(relink(name, kind)) : relink(name, kind);
    if (id === name.text) continue;

    const before = formula.slice(copiedTo, name.offset);
    // A full id cannot follow a dot.
    linked += /['"]$/.test(before) ? before + id : `${before.replace(/\??\.\s*$/, '')}['${id}']`;
    copiedTo = name.offset + name.text.length;
  }
  return linked + formula.slice(copiedTo);
}
