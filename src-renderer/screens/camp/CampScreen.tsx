import { useState, type ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import { msg, t } from '../../../src-shared/words';
import type { HomeView } from '../../../src-shared/views/game';
import { goTo } from '../../app/navigation';
import { Emblem, ScreenFrame, Tabs, Term, labelled } from '../../ui';
import { AchievementsTab } from './AchievementsTab';
import { BestiaryTab } from './BestiaryTab';
import { Buildings } from './Buildings';
import { ContractsTab } from './ContractsTab';
import { Fireside } from './Fireside';
import { HeroesTab } from './HeroesTab';
import { HistoryTab } from './HistoryTab';
import { MerchantTab } from './MerchantTab';
import { SetOutTab } from './SetOutTab';
import { StashTab } from './StashTab';
import { WorksTab } from './WorksTab';
import './camp.css';

const PANELS = {
  setOut: SetOutTab,
  heroes: HeroesTab,
  stash: StashTab,
  merchant: MerchantTab,
  works: WorksTab,
  contracts: ContractsTab,
  bestiary: BestiaryTab,
  history: HistoryTab,
  achievements: AchievementsTab,
};

type Corner = keyof typeof PANELS;

const TABS = [
  { id: 'setOut', label: msg('Set out'), emblem: 'torch' },
  { id: 'heroes', label: msg('Heroes'), emblem: 'hooded-figure' },
  { id: 'stash', label: msg('Stash'), emblem: 'chest' },
  { id: 'merchant', label: msg('Merchant'), emblem: 'scales' },
  { id: 'works', label: msg('Works', 'what gold builds in camp'), emblem: 'anvil' },
  { id: 'contracts', label: msg('Contracts'), emblem: 'wax-seal' },
  { id: 'bestiary', label: msg('Bestiary'), emblem: 'black-book' },
  { id: 'history', label: msg('History'), emblem: 'hourglass' },
  { id: 'achievements', label: msg('Achievements'), emblem: 'laurel-crown' },
] as const;

export function CampScreen({ view, home }: { readonly view: CampView; readonly home: HomeView }): ReactNode {
  const [corner, setCorner] = useState<Corner>('setOut');
  const Shown = PANELS[corner];
  const tabs = labelled(TABS)
    .filter(({ id }) => (id !== 'works' && id !== 'contracts') || view[id].length > 0)
    .map((tab) => ({ ...tab, label: home.tabs[tab.id] ?? tab.label }));
  const purse = (
    <span className="camp__purse" role="status">
      <Emblem name="two-coins" tone="treasure" />
      <Term explanation={t('Gold in camp is safe. It stays here when you set out.')}>
        {t('{gold} gold', { gold: view.gold })}
      </Term>
    </span>
  );

  return (
    <ScreenFrame
      title={home.name}
      subtitle={view.hint ?? home.greeting}
      backdrop="camp"
      cast={
        <>
          <Buildings works={view.works} />
          <Fireside hero={view.hero} />
        </>
      }
      actions={purse}
      backLabel={t(msg('Title', 'the first screen'))}
      onBack={() => {
        goTo('title');
      }}
      className="camp"
    >
      <Tabs label={home.name} tabs={tabs} selected={corner} onSelect={setCorner}>
        <Shown view={view} home={home} />
      </Tabs>
    </ScreenFrame>
  );
}
