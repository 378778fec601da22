import { useState, type ReactNode } from 'react';
import type { Visibility, WorkshopView } from '../../../../src-shared/channels/steam';
import { Button, Dialog, Select, TextField } from '../../../ui';
import { publish } from './actions';

export type OwnPack = WorkshopView['packs'][number];

const AUDIENCES: readonly { value: Visibility; label: string }[] = [
  { value: 'public', label: 'Everyone' },
  { value: 'friends', label: 'Friends' },
  { value: 'unlisted', label: 'Anyone with the link' },
  { value: 'private', label: 'Only you' },
];

interface ConfirmUploadProps {
  readonly pack: OwnPack;
  readonly onClose: () => void;
}

export function ConfirmUpload({ pack, onClose }: ConfirmUploadProps): ReactNode {
  const [tags, setTags] = useState('');
  const [visibility, setVisibility] = useState<Visibility | 'unset'>('unset');
  const effect = pack.itemId
    ? `This replaces Workshop item ${pack.itemId} for everyone who subscribes to it.`
    : 'This makes a new Workshop item under your Steam account. Later uploads update the same item.';
  const unset = pack.itemId ? 'As it is now' : 'Choose on its page';

  function confirm(): void {
    publish({
      packId: pack.id,
      tags: tags.trim() || undefined,
      visibility: visibility === 'unset' ? undefined : visibility,
    });
    onClose();
  }

  return (
    <Dialog title={`${verbFor(pack)} ${pack.name}?`} lines={[effect]} onClose={onClose}>
      <Select
        label="Visible to"
        value={visibility}
        options={[{ value: 'unset', label: unset }, ...AUDIENCES]}
        onChange={setVisibility}
      />
      <TextField
        label="Tags, with commas between"
        value={tags}
        placeholder={pack.itemId ? 'As they are now' : 'Dungeons, Monsters'}
        onChange={setTags}
      />
      <Button variant="primary" onClick={confirm}>
        Check and upload
      </Button>
    </Dialog>
  );
}

export function verbFor({ itemId }: OwnPack): string {
  return itemId ? 'Update' : 'Publish';
}
