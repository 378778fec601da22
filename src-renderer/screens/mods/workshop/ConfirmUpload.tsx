import { useState, type ReactNode } from 'react';
import type { Visibility, WorkshopView } from '../../../../src-shared/channels/steam';
import { type Message, msg, t } from '../../../../src-shared/words';
import { Button, Dialog, labelled, Select, TextField } from '../../../ui';
import { publish } from './actions';

export type OwnPack = WorkshopView['packs'][number];

const AUDIENCES: readonly { value: Visibility; label: Message }[] = [
  { value: 'public', label: msg('Everyone') },
  { value: 'friends', label: msg('Friends') },
  { value: 'unlisted', label: msg('Anyone with the link') },
  { value: 'private', label: msg('Only you') },
];

interface ConfirmUploadProps {
  readonly pack: OwnPack;
  readonly onClose: () => void;
}

export function ConfirmUpload({ pack, onClose }: ConfirmUploadProps): ReactNode {
  const [tags, setTags] = useState('');
  const [visibility, setVisibility] = useState<Visibility | 'unset'>('unset');
  const effect = pack.itemId
    ? t('This replaces Workshop item {itemId} for everyone who subscribes to it.', { itemId: pack.itemId })
    : t('This makes a new Workshop item under your Steam account. Later uploads update the same item.');
  const unset = pack.itemId ? t('As it is now') : t('Choose on its page');
  const { name } = pack;

  function confirm(): void {
    publish({
      packId: pack.id,
      tags: tags.trim() || undefined,
      visibility: visibility === 'unset' ? undefined : visibility,
    });
    onClose();
  }

  return (
    <Dialog
      title={pack.itemId ? t('Update {name}?', { name }) : t('Publish {name}?', { name })}
      lines={[effect]}
      onClose={onClose}
    >
      <Select
        label={t('Visible to')}
        value={visibility}
        options={[{ value: 'unset', label: unset }, ...labelled(AUDIENCES)]}
        onChange={setVisibility}
      />
      <TextField
        label={t('Tags, with commas between')}
        value={tags}
        placeholder={pack.itemId ? t('As they are now') : t('Dungeons, Monsters')}
        onChange={setTags}
      />
      <Button variant="primary" onClick={confirm}>
        {t('Check and upload')}
      </Button>
    </Dialog>
  );
}
