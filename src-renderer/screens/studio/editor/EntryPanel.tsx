import { type ReactNode, useState } from 'react';
import type { EditorView, JsonPath, WrittenEntry } from '../../../../src-shared/views/editor';
import { t } from '../../../../src-shared/words';
import { api } from '../../../api';
import { showToast } from '../../../state/toasts';
import { Button, Panel } from '../../../ui';
import { sendEdit, sendEditAndShow, tryInArena } from './editor-state';
import { EntryForm } from './forms';
import { openMapOf } from './map/plan-state';
import { Preview } from './Preview';
import { RenameDialog } from './RenameDialog';

const DRAWN_FIELDS = ['floors'];

interface EntryPanelProps {
  readonly view: EditorView;
  readonly entry: WrittenEntry;
  readonly reveal: JsonPath | null;
}

export function EntryPanel({ view, entry, reveal }: EntryPanelProps): ReactNode {
  const [isRenaming, setRenaming] = useState(false);
  const { handle, kind, id, name, isPatch, value } = entry;
  const hasMap = kind === 'dungeon' && id !== null;

  async function remove(): Promise<void> {
    const edits = [{ op: 'delete' as const, handle }];
    if (await sendEdit(({ key, revision }) => api.editPack({ key, revision, edits })))
      showToast(
        'info',
        isPatch
          ? t('{name} is deleted. Undo brings it back.', { name })
          : t('{name} is deleted, from rooms and lists too. Undo brings it back.', { name }),
      );
  }

  return (
    <Panel
      title={isPatch && id !== null ? t('Patch of {name}', { name }) : name}
      className="entries__form"
      aside={
        <>
          {hasMap && (
            <Button variant="quiet" emblem="treasure-map" onClick={() => openMapOf(handle)}>
              {t('Open its map')}
            </Button>
          )}
          {kind === 'monster' && id !== null && (
            <Button variant="quiet" emblem="crossed-swords" onClick={() => tryInArena(id)}>
              {t('Try it in the Arena')}
            </Button>
          )}
          {!isPatch && id !== null && (
            <Button variant="quiet" emblem="quill-ink" onClick={() => setRenaming(true)}>
              {t('Change its id')}
            </Button>
          )}
          {kind !== 'pack' && (
            <Button variant="quiet" emblem="trash-can" onClick={() => void remove()}>
              {t('Delete')}
            </Button>
          )}
        </>
      }
    >
      <div className="entries__sheet">
        <div className="editor-scroll">
          <EntryForm view={view} entry={entry} path={[]} omit={hasMap ? DRAWN_FIELDS : []} reveal={reveal} />
        </div>
        <Preview view={view} entry={entry} />
      </div>
      {isRenaming && (
        <RenameDialog
          name={name}
          id={typeof value.id === 'string' ? value.id : ''}
          consequence={t('Whatever names it in this pack follows, and so do saved games.')}
          onRename={(to) => sendEditAndShow(({ key }) => api.renameEntry({ key, handle, to }))}
          onClose={() => setRenaming(false)}
        />
      )}
    </Panel>
  );
}
