import type { ContentKind, Tuning } from '../../core/content';
import { locateKey } from '../json/document';
import { childOf, isObject, pathText, type Path } from '../json/values';
import { tuningIdOf } from '../kinds';
import type { Entry } from '../merging/entry';
import { identityOf } from '../merging/list-edits';
import { factorsOf, partOf, writtenAt, type Traced } from '../merging/traced';
import type { TuningFile } from '../merging/tuning-files';
import type { OptionValue } from '../options';

/** One thing that a pack did to a field. */
export interface Step {
  readonly does: 'sets' | 'adds' | 'multiplies' | 'removes';
  /** What it wrote: a value, a factor, or a member that it took from the list. */
  readonly value: unknown;
  readonly pack: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** As it is written, where the entry was found by one. */
  readonly selector: unknown;
  /** The options that its `if` or its formula read, by full id. */
  readonly options: Readonly<Record<string, OptionValue>>;
}

/** The pack and place are those of its last step. A field that nothing sets has the default, and `null` for them. */
export interface FieldOrigin {
  readonly path: string;
  readonly value: unknown;
  readonly pack: string | null;
  readonly file: string | null;
  readonly line: number | null;
  readonly column: number | null;
  /** In the order in which they were taken. */
  readonly steps: readonly Step[];
}

export interface Explanation {
  readonly id: string;
  readonly kind: ContentKind | 'tuning';
  readonly extends: string | null;
  /** In load order. */
  readonly patchedBy: readonly string[];
  readonly entry: object;
  /** A list or object is split into its parts where more than one statement had a hand in it. */
  readonly fields: readonly FieldOrigin[];
}

export function explainEntry({ kind, template, definition, patches, traced }: Entry): Explanation {
  return {
    id: template.id,
    kind,
    extends: definition.target ?? null,
    patchedBy: [...new Set(patches.map(({ pack }) => pack))],
    entry: template,
    fields: partsOf(traced, template, []),
  };
}

export function explainTuning({ section, patches, traced }: TuningFile, tuning: Tuning): Explanation {
  return {
    id: tuningIdOf(section),
    kind: 'tuning',
    extends: null,
    patchedBy: [...new Set(patches.map(({ pack }) => pack))],
    entry: tuning[section],
    fields: partsOf(traced, tuning[section], []),
  };
}

function partsOf(traced: Traced, value: unknown, path: Path): FieldOrigin[] {
  const keys = new Set([...(isObject(value) ? Object.keys(value) : []), ...(traced.parts?.keys() ?? [])]);
  return [...keys].flatMap((key) =>
    originsOf(partOf(traced, key), childOf(value, key), [...path, key], traced),
  );
}

function originsOf(part: Traced, value: unknown, path: Path, owner: Traced): FieldOrigin[] {
  if (part.parts?.size) {
    const removals = removalsFrom(part);
    return [...(removals.length > 0 ? [fieldOf(path, value, removals)] : []), ...partsOf(part, value, path)];
  }
  const wasReset = owner.parts?.has(path.at(-1) ?? '') ?? false;
  return [fieldOf(path, value, part.value === undefined && !wasReset ? [] : stepsTo(part))];
}

function fieldOf(path: Path, value: unknown, steps: readonly Step[]): FieldOrigin {
  const { pack = null, file = null, line = null, column = null } = steps.at(-1) ?? {};
  return { path: pathText(path), value: value ?? null, pack, file, line, column, steps };
}

function stepsTo(part: Traced): Step[] {
  const { scaling, overwrote, value, path } = part;
  if (scaling) {
    const before = scaling.from.isDefault ? [] : stepsTo(scaling.from);
    return [...before, ...factorsOf(part).map((factor) => stepOf('multiplies', factor.value, factor))];
  }
  if (part.removals?.length) return removalsFrom(part);
  const isNew = typeof path.at(-1) === 'number' && path.includes('add');
  return [...(overwrote ? stepsTo(overwrote.old) : []), stepOf(isNew ? 'adds' : 'sets', value ?? null, part)];
}

function removalsFrom({ removals = [] }: Traced): Step[] {
  return removals.map(({ member, by }) => stepOf('removes', JSON.parse(identityOf(member)), by));
}

function stepOf(does: Step['does'], value: unknown, part: Traced): Step {
  const { pack, where, condition, fields, optionsRead = [] } = part.statement;
  const { file, line, column } = locateKey(writtenAt(part));
  const isWithin = (path: Path): boolean => part.path.every((key, index) => key === path[index]);
  const read = optionsRead.filter(
    ({ path }) => (condition !== undefined && pathText(path) === 'if') || isWithin(path),
  );
  const options = Object.fromEntries(read.map(({ id, value }) => [id, value]));
  return { does, value, pack, file, line, column, selector: where ? fields.patch : null, options };
}
