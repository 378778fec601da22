import { useState, type ReactNode } from 'react';
import type { PackView } from '../../../src-shared/channels/mods';
import { msg, t } from '../../../src-shared/words';
import { api } from '../../api';
import { Button, Dialog } from '../../ui';
import { showReply } from './mods-state';

const WHAT_STAYS = msg(
  'Restore brings it back. Its items wait in your stash, and a run in progress goes on.',
);

/** Shows nothing for a pack that is not the player's to remove. */
export function RemoveButton({ pack: { key, name, removal } }: { readonly pack: PackView }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  if (!removal) return null;
  return (
    <>
      <Button onClick={() => setAsking(true)}>{t('Remove')}</Button>
      {isAsking && (
        <Dialog
          title={t('Remove {name}?', { name })}
          lines={[...removal.consequences, t(WHAT_STAYS)]}
          className="mods__removal"
          onClose={() => setAsking(false)}
        >
          <Button
            variant="danger"
            onClick={() => {
              setAsking(false);
              void showReply(api.removePack({ key }));
            }}
          >
            {t('Remove')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
