import { childOf, isList, isObject, type Key, type Path } from '../json/values';
import { manifestSchema, type Pack } from '../manifest';
import { childShape, narrow, type Shape, shapeOf } from '../shapes/shape';
import { type Declarations, shapeOfStatement } from '../statements';

/** A piece of a pack that a player reads. */
export interface PackText {
  /** The full id of its entry, or else `pack/file`. It is the `msgctxt`. */
  readonly owner: string;
  readonly text: string;
  /** Such as `monster: moves.bite.name`. */
  readonly field: string;
}

/** The pack whose entry or file a `msgctxt` names. Any other `msgctxt` is the interface's. */
export function packOwning(context: string): string | undefined {
  return /^([\w-]+)[:/]\S+$/.exec(context)?.[1];
}

/** Owns the words of a pack's selectors. As a `#:` comment, it marks what the pack writes into another's entry. */
export function patchesOwner(packId: string): string {
  return `${packId}/patches`;
}

export function manifestOwner(packId: string): string {
  return `${packId}/pack.json`;
}

/** What a patch writes under these is written as the object's own fields are. */
const EDITS: readonly Key[] = ['add', 'replace'];

/** A copy of a value with each text that a player reads replaced. Whatever stays the same is shared. */
export function mapTexts<Value>(
  shape: Shape,
  value: Value,
  replace: (text: string, path: Path) => string,
): Value;
export function mapTexts(
  shape: Shape,
  value: unknown,
  replace: (text: string, path: Path) => string,
): unknown {
  function map(given: Shape, part: unknown, path: Path): unknown {
    const own = narrow(given, part);
    if (typeof part === 'string') {
      const isRead = own.type === 'summary' || (own.type === 'text' && own.isRead);
      return isRead && part.trim() !== '' ? replace(part, path) : part;
    }
    if (!isList(part) && !isObject(part)) return part;

    const before = Object.entries<unknown>(part);
    const after = before.map(([key, child]): [string, unknown] => {
      const inner = childShape(own, key) ?? (EDITS.includes(key) ? own : undefined);
      const id = childOf(child, 'id');
      return [
        key,
        inner ? map(inner, child, [...path, isList(part) && typeof id === 'string' ? id : key]) : child,
      ];
    });
    if (after.every(([, child], index) => child === before[index]?.[1])) return part;
    return isList(part) ? after.map(([, child]) => child) : Object.fromEntries(after);
  }
  return map(shape, value, []);
}

export function textsIn(shape: Shape, value: unknown, owner: string, kind: string): PackText[] {
  const texts: PackText[] = [];
  mapTexts(shape, value, (text, path) => {
    texts.push({ owner, text, field: `${kind}: ${path.join('.')}` });
    return text;
  });
  return texts;
}

/** All that a pack writes, in its patches too, whether or not they apply today. */
export function textsOf({ manifest, statements }: Pack & Declarations): PackText[] {
  return [
    ...textsIn(shapeOf(manifestSchema), manifest, manifestOwner(manifest.id), 'pack'),
    ...statements.flatMap((statement) =>
      textsIn(
        shapeOfStatement(statement),
        statement.fields,
        statement.id ?? statement.target ?? patchesOwner(manifest.id),
        statement.kind,
      ).map((each) => ({ ...each, text: statement.writtenSummaries?.get(each.text) ?? each.text })),
    ),
  ];
}
