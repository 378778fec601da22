import { useState, type ReactNode } from 'react';
import { useStore } from '../../state/store';
import { ScreenFrame, type Tab, Tabs } from '../../ui';
import { FloorsTab } from './FloorsTab';
import { SimulationTab } from './SimulationTab';
import { studioView, useLiveStudio } from './studio-state';
import { SubjectBar } from './SubjectBar';
import './studio.css';

type TabId = 'floors' | 'simulation';

const TABS: readonly Tab<TabId>[] = [
  { id: 'floors', label: 'Floors', emblem: 'treasure-map' },
  { id: 'simulation', label: 'Simulation', emblem: 'dice-six-faces-six' },
];

export function StudioScreen(): ReactNode {
  const view = useStore(studioView);
  const [tab, setTab] = useState<TabId>('floors');
  useLiveStudio();

  return (
    <ScreenFrame title="Studio" subtitle="Save a pack's file, and the maps follow" className="studio">
      {view && (
        <>
          <SubjectBar view={view} />
          <Tabs label="Studio" tabs={TABS} selected={tab} onSelect={setTab}>
            {tab === 'floors' ? <FloorsTab view={view} /> : <SimulationTab dungeonId={view.dungeonId} />}
          </Tabs>
        </>
      )}
    </ScreenFrame>
  );
}
