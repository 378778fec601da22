import type { ContentKind } from '../../core/content';
import { locateKey } from '../json/document';
import { childOf, isObject, pathText, type Path } from '../json/values';
import type { Entry } from '../merging/entry';
import { partOf, writtenAt, type Traced } from '../merging/traced';

/** A field that nothing sets has the default, and `null` for its pack and place. */
export interface FieldOrigin {
  readonly path: string;
  readonly value: unknown;
  readonly pack: string | null;
  readonly file: string | null;
  readonly line: number | null;
  readonly column: number | null;
}

export interface Explanation {
  readonly id: string;
  readonly kind: ContentKind;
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

function partsOf(traced: Traced, value: unknown, path: Path): FieldOrigin[] {
  const keys = new Set([...(isObject(value) ? Object.keys(value) : []), ...(traced.parts?.keys() ?? [])]);
  return [...keys].flatMap((key) =>
    originsOf(partOf(traced, key), childOf(value, key), [...path, key], traced),
  );
}

function originsOf(part: Traced, value: unknown, path: Path, owner: Traced): FieldOrigin[] {
  if (part.parts?.size) return partsOf(part, value, path);

  const field = { path: pathText(path), value: value ?? null };
  const wasReset = owner.parts?.has(path.at(-1) ?? '') ?? false;
  if (part.value === undefined && !wasReset)
    return [{ ...field, pack: null, file: null, line: null, column: null }];
  const { file, line, column } = locateKey(writtenAt(part));
  return [{ ...field, pack: part.statement.pack, file, line, column }];
}
