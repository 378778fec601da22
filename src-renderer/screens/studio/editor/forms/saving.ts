import type { Edit } from '../../../../../src-shared/channels/editor';
import type { EditorView } from '../../../../../src-shared/views/editor';
import { t } from '../../../../../src-shared/words';
import { describeError } from '../../../../../src-shared/describe-error';
import { api } from '../../../../api';
import { endBurst, holdInputDuring } from '../../../../input/dispatch';
import { showToast } from '../../../../state/toasts';
import { toBase64, uploadOfFile } from '../../../mods/uploads';
import { editorView, inTurn, sendEdit } from '../editor-state';
import { toMakeRoomFor } from '../../../../../src-shared/forms/edits';
import {
  childrenOf,
  keyOf,
  memberIdOf,
  rootSlot,
  type Slot,
  slotAt,
} from '../../../../../src-shared/forms/slots';

function lineOf(slot: Slot): Slot[] {
  return slot.parent ? [...lineOf(slot.parent), slot] : [slot];
}

/** Names a place by ids where it has them, so that it is the same after rows come and go. */
export function placeOf(slot: Slot): string {
  return JSON.stringify([slot.entry.handle, ...lineOf(slot).map((each) => memberIdOf(each) ?? keyOf(each))]);
}

/** The same place, in a later state of the pack. */
function slotIn({ entries }: EditorView, slot: Slot): Slot | undefined {
  const [root, ...line] = lineOf(slot);
  const entry = entries.find(({ handle }) => handle === slot.entry.handle);
  return line.reduce(
    (owner, step) => owner && (slotAt(owner, [memberIdOf(step) ?? keyOf(step)]) ?? renamed(owner, step)),
    entry && root && rootSlot(entry, root.control),
  );
}

/** A row whose id has changed is still where it stood, in a list that is as long as it was. */
function renamed(list: Slot, row: Slot): Slot | undefined {
  return row.parent && childrenOf(list).length === childrenOf(row.parent).length
    ? slotAt(list, [keyOf(row)])
    : undefined;
}

function gone(): { success: false; error: { code: string; message: string } } {
  return {
    success: false,
    error: { code: 'GONE', message: t('That is no longer in its file, so nothing was written.') },
  };
}

/** Works out the edits when their turn comes, on the pack as it then is. Resolves to whether they were made. */
export async function save(
  slot: Slot,
  plan: (slot: Slot) => Edit[],
  onSaved?: (slot: Slot | undefined) => void,
): Promise<boolean> {
  const answer = await inTurn<{ readonly view: EditorView }>(
    (view) => {
      const now = slotIn(view, slot);
      if (!now) return Promise.resolve(gone());
      const edits = plan(now);
      if (edits.length === 0) return Promise.resolve({ success: true, value: { view } });
      return api.editPack({ key: view.key, revision: view.revision, edits });
    },
    ({ view }) => {
      editorView.set(view);
      onSaved?.(slotIn(view, slot));
    },
  );
  return answer !== null;
}

/** For a button: the next press waits, since it may be aimed at a row that this one moves. */
export function saveNow(slot: Slot, plan: (slot: Slot) => Edit[]): Promise<boolean> {
  // Unlike a blow in a fight, a quick press on what has just appeared is meant.
  return holdInputDuring(save(slot, plan).finally(endBurst));
}

/** Copies an image or a sound into the pack, and names it in a field. */
export async function saveFile(slot: Slot, file: File): Promise<void> {
  const base64 = await toBase64(uploadOfFile(file)).catch((cause: unknown) =>
    showToast('error', describeError(cause)),
  );
  if (typeof base64 !== 'string' || !(await save(slot, toMakeRoomFor))) return;
  await sendEdit((view) => {
    const now = slotIn(view, slot);
    const owner = now?.parent?.written;
    const path = now?.written?.path ?? (owner && [...owner.path, keyOf(slot)]);
    if (!path) return Promise.resolve(gone());
    const { key, revision } = view;
    return api.addMedia({ key, revision, handle: slot.entry.handle, path, fileName: file.name, base64 });
  });
}
