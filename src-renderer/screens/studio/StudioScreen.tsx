import type { ReactNode } from 'react';
import { useStore } from '../../state/store';
import { ScreenFrame, type Tab, Tabs } from '../../ui';
import { ArenaTab } from './ArenaTab';
import { FloorsTab } from './FloorsTab';
import { SimulationTab } from './SimulationTab';
import { openTab, studioView, useLiveStudio } from './studio-state';
import { SubjectBar } from './SubjectBar';
import './studio.css';

const TABS: readonly Tab<ReturnType<typeof openTab.get>>[] = [
  { id: 'floors', label: 'Floors', emblem: 'treasure-map' },
  { id: 'simulation', label: 'Simulation', emblem: 'dice-six-faces-six' },
  { id: 'arena', label: 'Arena', emblem: 'crossed-swords' },
];

export function StudioScreen(): ReactNode {
  const view = useStore(studioView);
  const tab = useStore(openTab);
  useLiveStudio();

  return (
    <ScreenFrame title="Studio" subtitle="Save a pack's file, and the maps follow" className="studio">
      {view && (
        <>
          <SubjectBar view={view} />
          <Tabs label="Studio" tabs={TABS} selected={tab} onSelect={openTab.set}>
            {tab === 'floors' && <FloorsTab view={view} />}
            {tab === 'simulation' && <SimulationTab studio={view} />}
            {tab === 'arena' && <ArenaTab studio={view} />}
          </Tabs>
        </>
      )}
    </ScreenFrame>
  );
}
