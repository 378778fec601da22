import { useState, type ReactNode } from 'react';
import type { BackupView } from '../../../src-shared/channels/mods';
import { t } from '../../../src-shared/words';
import { Button, Dialog, Emblem } from '../../ui';
import { momentOf } from '../camp/dates';
import { restore } from './install';

/** Opens the list of what was replaced or removed. */
export function BackupsButton({ backups }: { readonly backups: readonly BackupView[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button emblem="hourglass" onClick={() => setOpen(true)}>
        {t('Restore')}
      </Button>
      {isOpen && (
        <Dialog
          title={t('Restore a pack')}
          lines={[t('These were replaced or removed. The one that you choose is installed again.')]}
          onClose={() => setOpen(false)}
        >
          <ol className="pack-list">
            {backups.map((backup) => (
              <li key={backup.path}>
                <button
                  type="button"
                  className="pack-row"
                  onClick={() => {
                    setOpen(false);
                    void restore(backup);
                  }}
                >
                  <Emblem name="tied-scroll" tone="muted" />
                  <span className="pack-row__text">
                    <span className="pack-row__name">{backup.name}</span>
                    <span className="muted">{momentOf(backup.modifiedAt)}</span>
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
