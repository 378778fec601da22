import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { EditablePacks } from '../../../../src-shared/views/editor';
import { t } from '../../../../src-shared/words';
import { api, onHostChange } from '../../../api';
import { holdInputDuring } from '../../../input/dispatch';
import { createStore, useStore } from '../../../state/store';
import { Button, Emblem, Panel, ScreenFrame, Select } from '../../../ui';
import { MAP_EXTENSION, uploadOfFile } from '../../mods/uploads';
import { entryOptions } from '../options';
import { isEditing, refresher } from '../studio-state';
import { NameField } from './NameField';
import { createPack, importMap, openPack } from './opening';

const editablePacks = createStore<EditablePacks | null>(null);
const refreshPacks = refresher(editablePacks, () => api.getEditablePacks(null));

/** Where a pack is begun or opened. */
export function Workbench(): ReactNode {
  const { packs = [], dungeons = [] } = useStore(editablePacks) ?? {};
  useEffect(() => {
    refreshPacks();
    return onHostChange('packs', refreshPacks);
  }, []);

  return (
    <ScreenFrame
      title={t('Editor')}
      subtitle={t('Make a dungeon, play it and share it')}
      className="studio editor workbench"
      onBack={() => isEditing.set(false)}
    >
      <NewPack dungeons={dungeons} />
      <Panel title={t('Your packs')} className="workbench__packs">
        <div className="editor-list">
          {packs.map(({ key, id, name }) => (
            <button key={key} type="button" className="editor-list__row" onClick={() => void openPack(key)}>
              <Emblem name="open-book" tone="treasure" />
              {name} <span className="muted">{id}</span>
            </button>
          ))}
        </div>
        <p className="muted">
          {t(
            'Each folder of your own is listed here. To change the base game, a zip or a Workshop item, open a pack of your own and patch the entry there.',
          )}
        </p>
      </Panel>
      <MapImport />
    </ScreenFrame>
  );
}

function NewPack({ dungeons }: Pick<EditablePacks, 'dungeons'>): ReactNode {
  const [name, setName] = useState('');
  const [copyOf, setCopyOf] = useState('');
  const unnamed = t('My dungeon');
  return (
    <Panel title={t('New pack')}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void holdInputDuring(createPack(name.trim() || unnamed, copyOf || null));
        }}
      >
        <NameField value={name} fallback={unnamed} onChange={setName} />
        <Select
          label={t('Begin with')}
          value={copyOf}
          options={[
            { value: '', label: t('Nothing') },
            ...entryOptions(dungeons).map(({ value, label }) => ({
              value,
              label: t('A copy of {name}', { name: label }),
            })),
          ]}
          onChange={setCopyOf}
        />
        <Button type="submit" variant="primary" emblem="quill-ink">
          {t('Make the pack')}
        </Button>
      </form>
    </Panel>
  );
}

function MapImport(): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <Panel title={t('From a Trizbort map')}>
      <p className="muted">{t('Choose a map, or drop one on the window. It becomes a new pack.')}</p>
      <Button emblem="treasure-map" onClick={() => chooser.current?.click()}>
        {t('Choose a map')}
      </Button>
      <input
        ref={chooser}
        type="file"
        accept={MAP_EXTENSION}
        hidden
        onChange={({ target }) => {
          for (const file of target.files ?? []) void importMap(uploadOfFile(file));
          target.value = '';
        }}
      />
    </Panel>
  );
}
