import { useState, type ReactNode } from 'react';
import type { WorkshopView } from '../../../../src-shared/channels/steam';
import { Button, Dialog, Panel } from '../../../ui';
import { openPage, publish } from './actions';
import { UploadStatus } from './UploadStatus';
import { useWorkshop } from './use-workshop';
import './workshop.css';

type OwnPack = WorkshopView['packs'][number];

export function WorkshopPanel(): ReactNode {
  const view = useWorkshop();
  return (
    <Panel title="Steam Workshop" className="workshop">
      {view?.offReason && <p className="muted">The Workshop is off. {view.offReason}</p>}
      {view?.offReason === null && <OpenWorkshop view={view} />}
    </Panel>
  );
}

function OpenWorkshop({ view }: { readonly view: WorkshopView }): ReactNode {
  const [chosen, setChosen] = useState<OwnPack | null>(null);
  return (
    <div className="stack">
      <p className="muted">
        Subscribed items in your list: {view.subscribedCount}. You can publish any pack folder of your own.
      </p>
      <div className="workshop__actions">
        <Button onClick={() => openPage(null)}>Browse the Workshop</Button>
        {view.packs.map((pack) => (
          <Button key={pack.id} onClick={() => setChosen(pack)}>
            {verbFor(pack)} {pack.name}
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

function ConfirmUpload({
  pack,
  onClose,
}: {
  readonly pack: OwnPack;
  readonly onClose: () => void;
}): ReactNode {
  const effect = pack.itemId
    ? `This replaces Workshop item ${pack.itemId} for everyone who subscribes to it.`
    : 'This makes a new Workshop item under your Steam account. Later uploads update the same item.';
  const confirm = (): void => {
    publish(pack.id);
    onClose();
  };
  return (
    <Dialog title={`${verbFor(pack)} ${pack.name}?`} lines={[effect]} onClose={onClose}>
      <Button variant="primary" onClick={confirm}>
        Check and upload
      </Button>
    </Dialog>
  );
}

function verbFor({ itemId }: OwnPack): string {
  return itemId ? 'Update' : 'Publish';
}
