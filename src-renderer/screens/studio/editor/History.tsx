import { type ReactNode, useEffect } from 'react';
import type { EditorView } from '../../../../src-shared/views/editor';
import { t } from '../../../../src-shared/words';
import { api } from '../../../api';
import { isTextBox } from '../../../input/fields';
import { focusedElement, inputScope } from '../../../input/focus';
import { Button, Tooltip } from '../../../ui';
import { editorView, openPlace, sendEdit } from './editor-state';

async function step(way: 'undo' | 'redo'): Promise<void> {
  const edited = await sendEdit((view) =>
    view[way] === null
      ? Promise.resolve({ success: true, value: { view, handle: null } } as const)
      : api[way === 'undo' ? 'undoEdit' : 'redoEdit']({ key: view.key }),
  );
  const isOpen = editorView.get()?.entries.some(({ handle }) => handle === openPlace.get()?.handle);
  if (edited?.handle && !isOpen) openPlace.set({ handle: edited.handle, path: [] });
}

/** A text box keeps these keys for what is being typed in it. */
function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isOurs = !isTextBox(focusedElement()) && inputScope() === document.body;
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || !isOurs) return;
  event.preventDefault();
  void step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

export function History({ view: { undo, redo } }: { readonly view: EditorView }): ReactNode {
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <Tooltip content={undo === null ? t('Nothing to undo') : t('{step} (Ctrl+Z)', { step: undo })}>
        <Button
          variant="quiet"
          emblem="return-arrow"
          aria-disabled={undo === null}
          onClick={() => void step('undo')}
        >
          {t('Undo')}
        </Button>
      </Tooltip>
      <Tooltip content={redo === null ? t('Nothing to redo') : t('{step} (Ctrl+Y)', { step: redo })}>
        <Button
          variant="quiet"
          emblem="return-arrow"
          className="editor__redo"
          aria-disabled={redo === null}
          onClick={() => void step('redo')}
        >
          {t('Redo')}
        </Button>
      </Tooltip>
    </>
  );
}
