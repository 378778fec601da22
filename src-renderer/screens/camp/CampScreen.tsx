import { useState, type ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import { goTo } from '../../app/navigation';
import { Emblem, ScreenFrame, Tabs, Term, type Tab } from '../../ui';
import { AchievementsTab } from './AchievementsTab';
import { BestiaryTab } from './BestiaryTab';
import { HistoryTab } from './HistoryTab';
import { MerchantTab } from './MerchantTab';
import { SetOutTab } from './SetOutTab';
import { StashTab } from './StashTab';
import './camp.css';

const PANELS = {
  setOut: SetOutTab,
  stash: StashTab,
  merchant: MerchantTab,
  bestiary: BestiaryTab,
  history: HistoryTab,
  achievements: AchievementsTab,
};

type Corner = keyof typeof PANELS;

const TABS: readonly Tab<Corner>[] = [
  { id: 'setOut', label: 'Set out', emblem: 'torch' },
  { id: 'stash', label: 'Stash', emblem: 'chest' },
  { id: 'merchant', label: 'Merchant', emblem: 'scales' },
  { id: 'bestiary', label: 'Bestiary', emblem: 'black-book' },
  { id: 'history', label: 'History', emblem: 'hourglass' },
  { id: 'achievements', label: 'Achievements', emblem: 'laurel-crown' },
];

export function CampScreen({ view }: { readonly view: CampView }): ReactNode {
  const [corner, setCorner] = useState<Corner>('setOut');
  const Shown = PANELS[corner];
  const purse = (
    <span className="camp__purse" role="status">
      <Emblem name="two-coins" tone="treasure" />
      <Term explanation="Gold in camp is safe. It stays here when you set out.">{view.gold} gold</Term>
    </span>
  );

  return (
    <ScreenFrame
      title="Camp"
      subtitle={view.hint ?? 'The fire holds. Nothing follows you here.'}
      backdrop="camp"
      actions={purse}
      backLabel="Title"
      onBack={() => {
        goTo('title');
      }}
      className="camp"
    >
      <Tabs label="Camp" tabs={TABS} selected={corner} onSelect={setCorner}>
        <Shown view={view} />
      </Tabs>
    </ScreenFrame>
  );
}
