import { useState, type ReactNode } from 'react';
import type { WorkshopView } from '../../../../src-shared/channels/steam';
import { msg, t } from '../../../../src-shared/words';
import { Button, Panel } from '../../../ui';
import { openPage } from './actions';
import { ConfirmUpload, type OwnPack } from './ConfirmUpload';
import { UploadStatus } from './UploadStatus';
import { useWorkshop } from './use-workshop';
import './workshop.css';

export function WorkshopPanel(): ReactNode {
  const view = useWorkshop();
  return (
    <Panel title={t('Steam Workshop')} className="workshop">
      {view?.offReason && (
        <p className="muted">{t('The Workshop is off. {reason}', { reason: view.offReason })}</p>
      )}
      {view?.offReason === null && <OpenWorkshop view={view} />}
    </Panel>
  );
}

function OpenWorkshop({ view }: { readonly view: WorkshopView }): ReactNode {
  const [chosen, setChosen] = useState<OwnPack | null>(null);
  return (
    <div className="stack">
      <p className="muted">
        {t('Subscribed items in your list: {count}. You can publish any pack folder of your own.', {
          count: view.subscribedCount,
        })}
      </p>
      <div className="workshop__actions">
        <Button onClick={() => openPage(null)}>{t('Browse the Workshop')}</Button>
        {view.packs.map((pack) => (
          <Button key={pack.id} onClick={() => setChosen(pack)}>
            {t(pack.itemId ? msg('Update {name}') : msg('Publish {name}'), { name: pack.name })}
          </Button>
        ))}
      </div>
      <div role="status" className="stack">
        {view.upload && <UploadStatus {...view.upload} />}
      </div>
      {chosen && <ConfirmUpload pack={chosen} onClose={() => setChosen(null)} />}
    </div>
  );
}
