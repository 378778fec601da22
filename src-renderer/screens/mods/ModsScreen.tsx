import { useEffect, useRef, type ReactNode } from 'react';
import type { ModsView, PackView } from '../../../src-shared/channels/mods';
import { t } from '../../../src-shared/words';
import { api, onHostChange } from '../../api';
import { useStore } from '../../state/store';
import { showToast } from '../../state/toasts';
import { Button, Dialog, Panel, ScreenFrame, Toggle } from '../../ui';
import { BackupsButton } from './BackupsButton';
import { InstallButton } from './InstallButton';
import { installReports, modsView, selectedKey, showReply } from './mods-state';
import { PackDetails } from './PackDetails';
import { PackList } from './PackList';
import { ProblemList } from './ProblemList';
import { WorkshopPanel } from './workshop/WorkshopPanel';
import './mods.css';

export function ModsScreen(): ReactNode {
  const view = useStore(modsView);

  useEffect(() => {
    const refresh = (): void => void showReply(api.getMods(null));
    refresh();
    return onHostChange('packs', refresh);
  }, []);

  return (
    <ScreenFrame title={t('Mods')}>
      <div className="row mods__tools" data-region>
        <InstallButton />
        <Button emblem="bookshelf" onClick={() => void openFolder()}>
          {t('Open the mods folder')}
        </Button>
        <Button emblem="return-arrow" onClick={() => void reload()}>
          {t('Reload')}
        </Button>
        {view && view.backups.length > 0 && <BackupsButton backups={view.backups} />}
        <p>{t("Or drop a zip, a folder or a dungeon's file on the window.")}</p>
      </div>
      {view && <Shelves view={view} />}
      <InstallReportDialog />
    </ScreenFrame>
  );
}

function Shelves({ view: { packs, modsOff } }: { readonly view: ModsView }): ReactNode {
  const key = useStore(selectedKey);
  const selected =
    packs.find((pack) => pack.key === key) ?? packs.find(({ status }) => status === 'faulty') ?? packs[0];
  const side = useRef<HTMLDivElement>(null);
  const select = (pack: PackView): void => {
    selectedKey.set(pack.key);
    // In one column the details lie below the list, and may be out of sight.
    side.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  };
  const inPlay = packs.filter(({ status }) => status === 'loaded').length;
  return (
    <div className="mods">
      <Panel
        title={t('Load order')}
        aside={t('{inPlay} of {total} in play', { inPlay, total: packs.length })}
        className="mods__order"
      >
        <PackList packs={packs} selected={selected} onSelect={select} />
        <p className="muted">{t('Where two packs set one thing, the later wins.')}</p>
        <Toggle
          label={t('Start with mods off')}
          value={modsOff}
          onChange={(value) => void showReply(api.setModsOff({ modsOff: value }))}
        />
      </Panel>
      <div ref={side} className="mods__side">
        {selected && <PackDetails pack={selected} />}
        <WorkshopPanel />
      </div>
    </div>
  );
}

function InstallReportDialog(): ReactNode {
  const [report, ...later] = useStore(installReports);
  return (
    report && (
      <Dialog
        title={report.title}
        lines={report.lines}
        className="mods__report"
        onClose={() => installReports.set(later)}
      >
        {report.problems.length > 0 && <ProblemList problems={report.problems} />}
      </Dialog>
    )
  );
}

async function reload(): Promise<void> {
  if (await showReply(api.reloadPacks(null))) showToast('info', t('The packs are reloaded.'));
}

async function openFolder(): Promise<void> {
  const reply = await api.openModsFolder(null);
  if (reply.success) return;
  const folder = modsView.get()?.folder;
  showToast(
    'error',
    folder === undefined
      ? t('The folder could not be opened. It is in the data folder.')
      : t('The folder could not be opened. It is {folder}.', { folder }),
  );
}
