/** When an entry, or a room, a move or the like is deleted, what names it goes in the same step. */

import type { Edit } from '../../../src-shared/channels/editor';
import { toReset, toUnset } from '../../../src-shared/forms/edits';
import { membersOf } from '../../../src-shared/forms/json';
import { danglingIn, type IsGone } from '../../../src-shared/forms/mentions';
import {
  childrenOf,
  keyOf,
  memberIdOf,
  rootSlot,
  type Slot,
  slotAt,
  valueOf,
} from '../../../src-shared/forms/slots';
import { type JsonPath, MANIFEST_HANDLE } from '../../../src-shared/views/editor';
import { formOf } from '../forms';
import { CONTENT_KINDS } from '../kinds';
import { LIMITS } from '../limits';
import { beneathOf } from './beneath';
import { ownIdOf, type Scope, type Written } from './scope';
import { type Fields, isFields, type SourceEntry } from './snapshot';
import type { StepContext } from './step';
import { applyEdit, removeAt } from './text/edits';
import { fieldsOf } from './workspace';

/** Members that one list, such as a monster's `moves`, no longer has. */
interface Loss {
  /** Leads to the list's owner: the entry, or a floor by its number. */
  readonly owner: JsonPath;
  readonly list: string;
  readonly ids: ReadonlySet<string>;
}

export function followRemovals(context: StepContext, edits: readonly Edit[]): void {
  for (const entry of context.workspace.snapshot.entries) {
    const own = edits.filter((edit) => 'handle' in edit && edit.handle === entry.handle);
    if (own.some(({ op }) => op === 'delete')) forgetEntry(context, entry);
    else if (own.some(mayRemove) && !own.some(renumbersFloors)) forgetMembers(context, entry);
  }
}

/** Most edits write a word, a number or a place, and a large floor need not be searched for those. */
function mayRemove(edit: Edit): boolean {
  if (edit.op !== 'set' && edit.op !== 'insert') return edit.op === 'remove';
  const { path, value } = edit;
  const isPlain = typeof value !== 'object' || typeof membersOf(value)[0] === 'number';
  return !isPlain || path.includes('remove');
}

/** Another floor's rooms then stand under the same number, and none of them has gone. */
function renumbersFloors(edit: Edit): boolean {
  return edit.op === 'set' && (edit.path.at(-1) === 'floor' || edit.path.join() === 'replace,floors');
}

function forgetEntry(context: StepContext, deleted: SourceEntry): void {
  const { workspace, scope } = context;
  const id = ownIdOf(deleted);
  if (id === undefined) return;
  const after = scope.with(new Map([[deleted.handle, {}]]));
  const isGone: IsGone = (text, { lists }) => {
    const kinds = CONTENT_KINDS.filter((kind) => lists.includes(kind));
    return scope.resolve(text, kinds) === `${scope.packId}:${id}` && after.resolve(text, kinds) === undefined;
  };
  for (const entry of workspace.snapshot.entries.filter(({ kind }) => kind !== MANIFEST_HANDLE)) {
    // An heir would be nothing without its parent, so the author must give it another.
    mend(context, entry.handle, null, (root) =>
      danglingIn(root, isGone).filter((slot) => slot.address.join() !== 'extends'),
    );
  }
}

function forgetMembers(context: StepContext, entry: SourceEntry): void {
  const { scope } = context;
  const beneath = inheritanceOf(entry, scope);
  const [before, after] = [slotOf(entry, beneath, scope), slotNow(context, entry.handle, beneath)];
  for (const loss of before && after ? lossesBetween(before, after) : []) {
    mend(context, entry.handle, beneath, (root) => danglingAfter(loss, root));
    passOn(context, loss, entry, new Set([entry]));
  }
}

/** To the pack's patches and heirs of the entry, but for those that have such members of their own. */
function passOn(context: StepContext, loss: Loss, parent: SourceEntry, done: Set<SourceEntry>): void {
  const { workspace, scope } = context;
  const id = scope.idOf(parent);
  for (const heir of workspace.snapshot.entries) {
    if (done.has(heir) || id === undefined || scope.targetOf(heir) !== id) continue;
    done.add(heir);
    const listIn = (root: Slot | undefined): Slot | undefined =>
      root && slotAt(root, [...loss.owner, loss.list]);
    const list = listIn(slotNow(context, heir.handle, null));
    if (list?.written && !list.merges) continue;

    const isOwn = (row: Slot): boolean => list?.control.type === 'map' || !row.merges;
    const own = new Set(list && childrenOf(list).filter(isOwn).map(idOfRow));
    const lost = { ...loss, ids: new Set([...loss.ids].filter((each) => !own.has(each))) };
    const isLost = (name: unknown): boolean => typeof name === 'string' && lost.ids.has(name);
    for (const { path, value } of list?.directed.remove ?? []) {
      for (const [index, name] of [...membersOf(value).entries()].toReversed())
        if (isLost(name)) removeAt(workspace.entry(heir.handle).node, [...path, index]);
    }
    mend(context, heir.handle, null, (root) => {
      const now = listIn(root);
      return now ? childrenOf(now).filter((row) => isLost(idOfRow(row))) : [];
    });
    mend(context, heir.handle, null, (root) => danglingAfter(lost, root));
    if (heir.fields.patch === undefined) passOn(context, lost, heir, done);
  }
}

function danglingAfter({ owner, list, ids }: Loss, root: Slot): Slot[] {
  const slot = slotAt(root, owner);
  return slot ? danglingIn(slot, (id, { membersOf: named }) => named === list && ids.has(id)) : [];
}

function idOfRow(row: Slot): string | undefined {
  return row.parent?.control.type === 'map' ? String(keyOf(row)) : memberIdOf(row);
}

function lossesBetween(before: Slot, after: Slot, owner: JsonPath = []): Loss[] {
  return childrenOf(before).flatMap((old): Loss | Loss[] => {
    const { control } = old;
    const memberKey = control.type === 'list' ? control.memberKey : undefined;
    const list = String(keyOf(old));
    const now = (memberKey !== undefined || control.type === 'map') && slotAt(after, [list]);
    if (!now) return [];
    if (memberKey === 'floor') {
      return childrenOf(old).flatMap((floor) => {
        const number = memberIdOf(floor) ?? '';
        const same = slotAt(now, [number]);
        return same ? lossesBetween(floor, same, [...owner, list, number]) : [];
      });
    }
    const kept = new Set(childrenOf(now).map(idOfRow));
    const [had, ids] = [childrenOf(old).map(idOfRow), new Set<string>()];
    // A member whose id has been rubbed out is still there.
    if (kept.has(undefined) && !had.includes(undefined)) return [];
    for (const id of had) if (id !== undefined && !kept.has(id)) ids.add(id);
    return ids.size > 0 ? { owner, list, ids } : [];
  });
}

/** With nothing `beneath`, only what the entry itself writes is mended. */
function mend(
  context: StepContext,
  handle: string,
  beneath: Fields | null,
  find: (root: Slot) => Slot[],
): void {
  const first = slotNow(context, handle, beneath);
  // The last goes first, so that no removal moves another's target.
  for (const { address, parent, field } of first ? find(first).toReversed() : []) {
    // Only the author can say what is to stand there, and the loader asks.
    if (field?.isRequired && parent === first) continue;
    const root = slotNow(context, handle, beneath);
    const slot = root && slotAt(root, address);
    for (const edit of slot ? (beneath ? toUnset : toReset)(slot) : [])
      if ('path' in edit) applyEdit(context.workspace.entry(handle).node, edit);
  }
}

function slotNow(
  { workspace, scope }: StepContext,
  handle: string,
  beneath: Fields | null,
): Slot | undefined {
  const entry = workspace.find(handle);
  return entry && slotOf({ kind: entry.kind, fields: fieldsOf(entry) }, beneath, scope);
}

function slotOf(entry: Written, beneath: Fields | null, scope: Scope): Slot | undefined {
  const kind = scope.kindOf(entry);
  const form = formOf(kind === 'tuning' ? (scope.targetOf(entry) ?? '') : kind);
  const isPatch = entry.fields.patch !== undefined;
  return form && rootSlot({ handle: '', value: entry.fields, isPatch, beneath }, form);
}

/** While the pack does not load, a parent of its own is read from the files. */
function inheritanceOf(entry: Written, scope: Scope, hops = 0): Fields | null {
  const loaded = beneathOf(entry, scope);
  const parent = scope.ownEntry(scope.targetOf(entry) ?? '');
  if (loaded || !parent || hops > LIMITS.chainLength) return loaded ?? null;
  const root = slotOf(parent, inheritanceOf(parent, scope, hops + 1), scope);
  const merged = root && valueOf(root);
  return isFields(merged) ? merged : null;
}
