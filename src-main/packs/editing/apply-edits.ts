import type { Edit } from '../../../src-shared/channels/editor';
import { type Message, phrase } from '../../../src-shared/words';
import { createEntry, deleteEntry } from './entries';
import { followRemovals } from './removals';
import { followNewId } from './rename-member';
import { nameOf } from './scope';
import { pathNow, type StepContext, type StepResult } from './step';
import { applyEdit, type PathEdit } from './text/edits';
import { alignLists, followGap } from './text/follow';
import { fieldsOf, type OpenEntry } from './workspace';

const LABELS: Readonly<Record<Edit['op'], (name: string) => Message>> = {
  set: (name) => phrase('Change {name}', { name }),
  insert: (name) => phrase('Add to {name}', { name }),
  remove: (name) => phrase('Remove from {name}', { name }),
  move: (name) => phrase('Reorder {name}', { name }),
  create: (name) => phrase('Create {name}', { name }),
  delete: (name) => phrase('Delete {name}', { name }),
};

/** The step is named for its last edit. */
export function applyEdits(context: StepContext, edits: readonly Edit[]): StepResult {
  const entry = edits.map((edit) => makeEdit(context, edit)).at(-1);
  followRemovals(context, edits);
  const name = entry ? nameOf(fieldsOf(entry)) || entry.file : '';
  return { label: LABELS[edits.at(-1)?.op ?? 'set'](name), entry };
}

function makeEdit(context: StepContext, edit: Edit): OpenEntry {
  if (edit.op === 'create') return createEntry(context, edit.kind, edit.value);
  const { workspace, seen } = context;
  const entry = workspace.entry(edit.handle);
  if (edit.op === 'delete') {
    deleteEntry(context, edit.handle);
    return entry;
  }
  const earlier = seen === workspace ? undefined : seen.find(edit.handle);
  const current = earlier ? followed(context, edit) : edit;
  followNewId(context, current);
  applyEdit(entry.node, current);
  // The next edit's path counts on this one.
  if (earlier) applyEdit(earlier.node, edit);
  return entry;
}

function followed(context: StepContext, edit: PathEdit): PathEdit {
  if (edit.op === 'set' || edit.op === 'remove') return { ...edit, path: pathNow(context, edit) };

  const { handle, path } = edit;
  const listPath = pathNow(context, { handle, path: path.slice(0, -1) });
  const before = context.seen.entry(handle).node.at(path.slice(0, -1));
  const now = context.workspace.entry(handle).node.at(listPath);
  if (edit.op === 'move')
    return {
      ...edit,
      path: pathNow(context, edit),
      to: (before && now && alignLists(before, now)[edit.to]) ?? edit.to,
    };
  const index = path.at(-1) ?? -1;
  const isPlaced = before && now && typeof index === 'number' && index >= 0;
  return { ...edit, path: [...listPath, isPlaced ? followGap(before, now, index) : index] };
}
