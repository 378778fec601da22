import { type ReactNode, useState } from 'react';
import type { PackExport } from '../../../../src-shared/channels/editor';
import type { EditorView } from '../../../../src-shared/views/editor';
import { t } from '../../../../src-shared/words';
import { api } from '../../../api';
import { Button, Dialog, Panel } from '../../../ui';
import { ProblemList } from '../../mods/ProblemList';
import { ConfirmUpload } from '../../mods/workshop/ConfirmUpload';
import { UploadStatus } from '../../mods/workshop/UploadStatus';
import { useWorkshop } from '../../mods/workshop/use-workshop';
import { Caution } from '../Caution';
import { toastRefusal } from '../studio-state';
import { inTurn } from './editor-state';

interface ShareDialogProps {
  readonly view: EditorView;
  readonly onClose: () => void;
}

export function ShareDialog({ view, onClose }: ShareDialogProps): ReactNode {
  return (
    <Dialog title={t('Share {name}', { name: view.name })} className="editor-dialog" onClose={onClose}>
      <Export />
      <Publish packId={view.id} />
      <Button variant="quiet" onClick={() => void toastRefusal(api.openPackFolder({ key: view.key }))}>
        {t('Open the pack’s own folder')}
      </Button>
    </Dialog>
  );
}

function Export(): ReactNode {
  const [result, setResult] = useState<PackExport | 'working' | null>(null);
  async function run(): Promise<void> {
    if (result === 'working') return;
    setResult('working');
    setResult(await inTurn(({ key }) => api.exportPack({ key })));
  }
  const done = result === 'working' ? null : result;

  return (
    <Panel title={t('As a file')} variant="bare">
      <p className="muted">{t('Whoever drops the zip on their game has your pack.')}</p>
      <Button variant="primary" emblem="cardboard-box" onClick={() => void run()}>
        {t('Export as a zip')}
      </Button>
      <div role="status" className="stack">
        {result === 'working' && <p>{t('Checking the pack, and proving its floors…')}</p>}
        {done?.outcome === 'refused' && <Caution text={t('It was not exported. Mend these first.')} />}
        {done?.outcome === 'exported' && <code>{done.file}</code>}
      </div>
      {done?.outcome === 'refused' && <ProblemList problems={done.problems} />}
      {done?.outcome === 'exported' && (
        <Button onClick={() => void toastRefusal(api.openExportsFolder(null))}>{t('Open its folder')}</Button>
      )}
    </Panel>
  );
}

function Publish({ packId }: { readonly packId: string }): ReactNode {
  const workshop = useWorkshop();
  const [isAsking, setAsking] = useState(false);
  const pack = workshop?.packs.find(({ id }) => id === packId);
  return (
    <Panel title={t('Steam Workshop')} variant="bare">
      {workshop?.offReason && (
        <p className="muted">{t('The Workshop is off. {reason}', { reason: workshop.offReason })}</p>
      )}
      {workshop?.offReason === null &&
        (pack ? (
          <Button onClick={() => setAsking(true)}>
            {pack.itemId ? t('Update {name}', { name: pack.name }) : t('Publish {name}', { name: pack.name })}
          </Button>
        ) : (
          <p className="muted">{t('It can be published once it loads.')}</p>
        ))}
      <div role="status" className="stack">
        {workshop?.upload && <UploadStatus {...workshop.upload} />}
      </div>
      {isAsking && pack && <ConfirmUpload pack={pack} onClose={() => setAsking(false)} />}
    </Panel>
  );
}
