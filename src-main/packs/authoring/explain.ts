import type { ContentKind, Tuning } from '../../core/content';
import { locateKey } from '../json/document';
import { childOf, isObject, pathText, type Path } from '../json/values';
import { shapeOfKind, tuningIdOf } from '../kinds';
import { mapTexts } from '../languages/texts';
import type { Entry } from '../merging/entry';
import { identityOf } from '../merging/list-edits';
import { factorsOf, partOf, writtenAt, type Traced } from '../merging/traced';
import type { TuningFile } from '../merging/tuning-files';
import type { OptionValue } from '../options';
import { shapeAt } from '../shapes/shape';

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

/** What a value at this path of an entry is shown as. */
type Show = (value: unknown, path: Path) => unknown;

const AS_WRITTEN: Show = (value) => value;

export function explainEntry(entry: Entry): Explanation {
  return explanationOf(entry, AS_WRITTEN);
}

/** The same, with the words that a player reads translated in each field and step. */
export function explainEntryIn(entry: Entry, translate: (text: string) => string): Explanation {
  const shape = shapeOfKind(entry.kind);
  return explanationOf(entry, (value, path) =>
    mapTexts(shapeAt(shape, entry.template, path), value, translate),
  );
}

function explanationOf({ kind, template, definition, patches, traced }: Entry, show: Show): Explanation {
  return {
    id: template.id,
    kind,
    extends: definition.target ?? null,
    patchedBy: [...new Set(patches.map(({ pack }) => pack))],
    entry: template,
    fields: partsOf(traced, template, [], show),
  };
}

export function explainTuning({ section, patches, traced }: TuningFile, tuning: Tuning): Explanation {
  return {
    id: tuningIdOf(section),
    kind: 'tuning',
    extends: null,
    patchedBy: [...new Set(patches.map(({ pack }) => pack))],
    entry: tuning[section],
    fields: partsOf(traced, tuning[section], [], AS_WRITTEN),
  };
}

function partsOf(traced: Traced, value: unknown, path: Path, show: Show): FieldOrigin[] {
  const keys = new Set([...(isObject(value) ? Object.keys(value) : []), ...(traced.parts?.keys() ?? [])]);
  return [...keys].flatMap((key) =>
    originsOf(partOf(traced, key), childOf(value, key), [...path, key], traced, show),
  );
}

function originsOf(part: Traced, value: unknown, path: Path, owner: Traced, show: Show): FieldOrigin[] {
  if (part.parts?.size) {
    const removals = removalsFrom(part);
    return [
      ...(removals.length > 0 ? [fieldOf(path, value, removals, show)] : []),
      ...partsOf(part, value, path, show),
    ];
  }
  const wasReset = owner.parts?.has(path.at(-1) ?? '') ?? false;
  return [fieldOf(path, value, part.value === undefined && !wasReset ? [] : stepsTo(part), show)];
}

function fieldOf(path: Path, value: unknown, steps: readonly Step[], show: Show): FieldOrigin {
  const { pack = null, file = null, line = null, column = null } = steps.at(-1) ?? {};
  const shown = steps.map((step) => ({
    ...step,
    value: show(step.value, step.does === 'removes' ? [...path, 0] : path),
  }));
  return { path: pathText(path), value: show(value ?? null, path), pack, file, line, column, steps: shown };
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
