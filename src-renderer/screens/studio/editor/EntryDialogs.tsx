import { type ReactNode, useState } from 'react';
import type { EntryKind } from '../../../../src-shared/channels/entry-kinds';
import type { EditorView } from '../../../../src-shared/views/editor';
import { t } from '../../../../src-shared/words';
import { api } from '../../../api';
import { Select } from '../../../ui';
import { entryOptions, type ListOption } from '../options';
import { AskDialog } from './AskDialog';
import { sendEditAndShow } from './editor-state';
import { blankEntry } from './forms';
import { NameField } from './NameField';

interface EntryDialogProps {
  readonly kinds: readonly EntryKind[];
  readonly onClose: () => void;
}

/** Stands for a selector among the ids of entries. */
const SEVERAL = '*';

function kindOptions(kinds: readonly EntryKind[]): ListOption[] {
  return kinds.map(({ id, label }) => ({ value: id, label }));
}

export function AddDialog({
  kinds,
  entries,
  onClose,
}: EntryDialogProps & Pick<EditorView, 'entries'>): ReactNode {
  const [kindId, setKindId] = useState('monster');
  const [typed, setTyped] = useState('');
  const [parent, setParent] = useState('');
  const kind = kinds.find(({ id }) => id === kindId);
  const name = typed.trim() || (kind?.label ?? kindId);
  const own = entries.flatMap((entry) =>
    entry.kind === kindId && !entry.isPatch && entry.id !== null ? { id: entry.id, name: entry.name } : [],
  );

  return (
    <AskDialog
      title={t('New entry')}
      label={t('Add it')}
      onSubmit={() =>
        sendEditAndShow(async ({ key, revision }) => {
          const value = parent ? { name, extends: parent } : await blankEntry(kindId, name);
          return api.editPack({ key, revision, edits: [{ op: 'create', kind: kindId, value }] });
        })
      }
      onClose={onClose}
    >
      <Select
        label={t('Kind')}
        value={kindId}
        options={kindOptions(kinds.filter(({ canBeAdded }) => canBeAdded))}
        onChange={(id) => {
          setKindId(id);
          setParent('');
        }}
      />
      <NameField value={typed} fallback={name} onChange={setTyped} />
      <Select
        label={t('Based on')}
        value={parent}
        options={[{ value: '', label: t('Nothing') }, ...entryOptions([...own, ...(kind?.others ?? [])])]}
        onChange={setParent}
      />
    </AskDialog>
  );
}

export function PatchDialog({ kinds, onClose }: EntryDialogProps): ReactNode {
  const [kindId, setKindId] = useState('monster');
  const [pickedId, setPickedId] = useState('');
  const kind = kinds.find(({ id }) => id === kindId);
  const options = [
    ...(kind?.canBeAdded ? [{ value: SEVERAL, label: t('All, or those that match') }] : []),
    ...entryOptions(kind?.others ?? []),
  ];
  const id = (options.find(({ value }) => value === pickedId) ?? options[0])?.value ?? '';
  const selector = { op: 'create', kind: kindId, value: { patch: { kind: kindId } } } as const;

  return (
    <AskDialog
      title={t('New patch')}
      lines={[t('A patch changes an entry of the base game or of another pack, for whoever has yours.')]}
      label={t('Patch it')}
      onSubmit={() =>
        sendEditAndShow(({ key, revision }) =>
          id === SEVERAL ? api.editPack({ key, revision, edits: [selector] }) : api.patchEntry({ key, id }),
        )
      }
      onClose={onClose}
    >
      <Select
        label={t('Kind')}
        value={kindId}
        options={kindOptions(kinds.filter(({ others }) => others.length > 0))}
        onChange={setKindId}
      />
      <Select label={t('Entry')} value={id} options={options} onChange={setPickedId} />
    </AskDialog>
  );
}
