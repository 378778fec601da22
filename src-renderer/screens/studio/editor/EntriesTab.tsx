import { type ReactNode, useEffect, useState } from 'react';
import type { EntryKind } from '../../../../src-shared/channels/entry-kinds';
import type { EditorView } from '../../../../src-shared/views/editor';
import { t } from '../../../../src-shared/words';
import { api } from '../../../api';
import { useStore } from '../../../state/store';
import { Button, Emblem, Panel } from '../../../ui';
import { Caution } from '../Caution';
import { inTurn, openPlace } from './editor-state';
import { AddDialog, PatchDialog } from './EntryDialogs';
import { EntryPanel } from './EntryPanel';
import { matching } from './search';
import { SearchBox } from './SearchBox';

export function EntriesTab({ view }: { readonly view: EditorView }): ReactNode {
  const [kinds, setKinds] = useState<readonly EntryKind[]>([]);
  const [query, setQuery] = useState('');
  const [dialog, setDialog] = useState<'add' | 'patch' | null>(null);
  const place = useStore(openPlace);
  useEffect(() => void inTurn(({ id }) => api.getEntryKinds({ packId: id }), setKinds), []);

  const open = view.entries.find(({ handle }) => handle === place?.handle) ?? view.entries[0];
  const found = matching(view.entries, query, ({ name, id }) => `${name} ${id ?? ''}`);
  const faulty = new Set(
    view.problems.filter(({ severity }) => severity === 'error').map(({ handle }) => handle),
  );
  const onClose = (): void => setDialog(null);

  return (
    <div className="entries">
      <Panel title={t('Entries')} aside={view.entries.length}>
        <div className="entries__tools">
          <Button variant="primary" onClick={() => setDialog('add')}>
            {t('New entry')}
          </Button>
          <Button onClick={() => setDialog('patch')}>{t('New patch')}</Button>
        </div>
        <SearchBox label={t('Search the entries')} value={query} onChange={setQuery} />
        <div className="editor-list" data-keeps-place>
          {view.brokenFiles.map((file) => (
            <Caution key={file} text={t('{file} cannot be read, so its entries are not listed.', { file })} />
          ))}
          {kinds.map(({ id, label, emblem }) => {
            const entries = found.filter(({ kind }) => kind === id);
            return (
              entries.length > 0 && (
                <div key={id}>
                  <h3 className="editor-list__head">{label}</h3>
                  {entries.map(({ handle, name, isPatch }) => (
                    <button
                      key={handle}
                      type="button"
                      className="editor-list__row"
                      aria-current={handle === open?.handle}
                      onClick={() => openPlace.set({ handle, path: [] })}
                    >
                      <Emblem
                        name={faulty.has(handle) ? 'cancel' : emblem}
                        tone={faulty.has(handle) ? 'danger' : 'muted'}
                      />
                      {name}
                      {isPatch && <span className="muted">{t('patch')}</span>}
                      {faulty.has(handle) && <span className="visually-hidden">{t('has errors')}</span>}
                    </button>
                  ))}
                </div>
              )
            );
          })}
          {found.length === 0 && <p className="muted">{t('Nothing has that name.')}</p>}
        </div>
      </Panel>
      {open && (
        <EntryPanel
          key={open.handle}
          view={view}
          entry={open}
          reveal={place?.handle === open.handle && place.path.length > 0 ? place.path : null}
        />
      )}
      {dialog === 'add' && <AddDialog kinds={kinds} entries={view.entries} onClose={onClose} />}
      {dialog === 'patch' && <PatchDialog kinds={kinds} onClose={onClose} />}
    </div>
  );
}
