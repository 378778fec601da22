import type { ReactNode } from 'react';
import { msg, t } from '../../../src-shared/words';
import { lazyScreen } from '../../app/lazy-screen';
import { useStore } from '../../state/store';
import { Button, labelled, ScreenFrame, Tabs } from '../../ui';
import { ArenaTab } from './ArenaTab';
import { FiguresTab } from './FiguresTab';
import { FloorsTab } from './FloorsTab';
import { SimulationTab } from './SimulationTab';
import { isEditing, openTab, studioView, useLiveStudio } from './studio-state';
import { SubjectBar } from './SubjectBar';
import './studio.css';

const Editor = lazyScreen(async () => (await import('./editor/Editor')).Editor);

const TABS = [
  { id: 'floors', label: msg('Floors'), emblem: 'treasure-map' },
  { id: 'simulation', label: msg('Simulation'), emblem: 'dice-six-faces-six' },
  { id: 'arena', label: msg('Arena'), emblem: 'crossed-swords' },
  { id: 'figures', label: msg('Figures'), emblem: 'puppet' },
] as const;

export function StudioScreen(): ReactNode {
  useLiveStudio();
  return useStore(isEditing) ? <Editor /> : <Overview />;
}

function Overview(): ReactNode {
  const view = useStore(studioView);
  const tab = useStore(openTab);

  return (
    <ScreenFrame
      title={t('Studio')}
      subtitle={t("Save a pack's file, and the maps follow")}
      className="studio"
      actions={
        <Button
          variant="primary"
          emblem="quill-ink"
          onClick={() => void Editor.preload().then(() => isEditing.set(true))}
        >
          {t('Make or edit a pack')}
        </Button>
      }
    >
      {view && (
        <>
          <SubjectBar view={view} hasDungeon={tab !== 'arena'} />
          <Tabs label={t('Studio')} tabs={labelled(TABS)} selected={tab} onSelect={openTab.set}>
            {tab === 'floors' && <FloorsTab view={view} />}
            {tab === 'simulation' && <SimulationTab studio={view} />}
            {tab === 'arena' && <ArenaTab studio={view} />}
            {tab === 'figures' && <FiguresTab studio={view} />}
          </Tabs>
        </>
      )}
    </ScreenFrame>
  );
}
