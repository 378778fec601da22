import type { Edit } from '../../../src-shared/channels/editor';
import { toAppend, toReset, toSet, toUnset } from '../../../src-shared/forms/edits';
import { isObject } from '../../../src-shared/forms/json';
import { rootSlot, type Slot, slotAt, valueOf } from '../../../src-shared/forms/slots';
import type { JsonPath, WrittenEntry } from '../../../src-shared/views/editor';
import { formOf } from '../../packs/forms';
import { applyEdit, type PathEdit } from './edits';
import type { Written } from './sketch';

/** Of a dungeon that patches or extends another. One that stands alone reads as it is written. */
function layersOf(entry: WrittenEntry): Slot | undefined {
  const form = entry.beneath && formOf(entry.kind);
  return form ? rootSlot(entry, form) : undefined;
}

export function asRead(entry: WrittenEntry): Written {
  const root = layersOf(entry);
  const merged = root && valueOf(root);
  return isObject(merged) ? merged : entry.value;
}

/** Where the file states a part of the dungeon. Null for one that is only inherited. */
export function locatorFor(entry: WrittenEntry): (path: JsonPath) => JsonPath | null {
  const root = layersOf(entry);
  return (path) => (root ? (slotAt(root, path)?.written?.path ?? null) : path);
}

/** Turns edits of the dungeon as it reads into edits of its file. */
export function asWritten(entry: WrittenEntry, edits: readonly PathEdit[]): Edit[] {
  const { handle } = entry;
  const root = layersOf(entry);
  if (!root) return edits.map((edit) => ({ ...edit, handle }));
  if (edits.some(renumbersFloors)) return replaceFloors(entry, root, edits);

  const value = structuredClone(entry.value);
  return edits.flatMap((edit) => {
    const written = inPatch(rootSlot({ ...entry, value }, root.control), edit);
    for (const each of written) if ('path' in each) applyEdit(value, each);
    return written;
  });
}

function inPatch(root: Slot, edit: PathEdit): Edit[] {
  const slot = slotAt(root, edit.op === 'insert' ? edit.path.slice(0, -1) : edit.path);
  if (!slot || edit.op === 'move') return [];
  if (edit.op === 'remove') return toUnset(slot);
  return edit.op === 'set' ? toSet(slot, edit.value) : toAppend(slot, edit.value);
}

function renumbersFloors({ op, path }: PathEdit): boolean {
  return path[0] === 'floors' && (path[2] === 'floor' || (path.length === 2 && op === 'move'));
}

/** A patch finds a floor by its number, so it can renumber them only by writing them all. */
function replaceFloors(entry: WrittenEntry, root: Slot, edits: readonly PathEdit[]): Edit[] {
  const { handle } = entry;
  const dungeon = structuredClone(asRead(entry));
  for (const edit of edits) applyEdit(dungeon, edit);
  const floors = slotAt(root, ['floors']);
  return [
    ...(floors ? toReset(floors) : []),
    { op: 'set', handle, path: ['replace', 'floors'], value: dungeon.floors ?? [] },
    ...edits.filter(({ path }) => path[0] !== 'floors').map((edit) => ({ ...edit, handle })),
  ];
}
