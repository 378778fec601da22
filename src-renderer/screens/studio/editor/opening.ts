import type { Reply } from '../../../../src-shared/channels';
import { describeError } from '../../../../src-shared/describe-error';
import type { EditorView } from '../../../../src-shared/views/editor';
import { t } from '../../../../src-shared/words';
import { api } from '../../../api';
import { goTo } from '../../../app/navigation';
import { createStore } from '../../../state/store';
import { showToast } from '../../../state/toasts';
import { toBase64, type Upload } from '../../mods/uploads';
import { isEditing } from '../studio-state';
import { editorTab, editorView, openPlace } from './editor-state';
import { dungeonsOf, forgetPlan, openMapOf } from './map/plan-state';

/** What an import could not carry over, until the author has read it. */
export const importNotes = createStore<readonly string[]>([]);

function open(view: EditorView, handle: string | null = null): void {
  forgetPlan();
  openPlace.set(null);
  openMapOf(handle);
  if (dungeonsOf(view).length === 0) editorTab.set('entries');
  editorView.set(view);
  isEditing.set(true);
  goTo('studio');
}

function valueOf<Value>(reply: Reply<Value>): Value | undefined {
  if (!reply.success) showToast('error', reply.error.message);
  return reply.success ? reply.value : undefined;
}

export async function openPack(key: string): Promise<void> {
  const view = valueOf(await api.getEditor({ key }));
  if (view) open(view);
}

export async function createPack(name: string, copyOf: string | null): Promise<void> {
  const made = valueOf(await api.createPack({ name, copyOf }));
  if (made) open(made.view, made.handle);
}

export async function importMap(upload: Upload): Promise<void> {
  try {
    const made = valueOf(await api.importMap({ fileName: upload.name, base64: await toBase64(upload) }));
    if (!made) return;
    const skipped = made.skipped.map(({ line, reason }) =>
      t('Line {line} is left out. {reason}', { line, reason }),
    );
    importNotes.set([...skipped, ...made.notes]);
    open(made.view, made.handle);
  } catch (cause) {
    showToast(
      'error',
      t('{file} was not imported. {reason}', { file: upload.name, reason: describeError(cause) }),
    );
  }
}
