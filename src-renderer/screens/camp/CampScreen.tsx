import { useState, type ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import { andList, msg, t } from '../../../src-shared/words';
import type { HomeView } from '../../../src-shared/views/game';
import { goTo } from '../../app/navigation';
import { Button, Emblem, ScreenFrame, Tabs, Term, labelled } from '../../ui';
import { AchievementsTab } from './AchievementsTab';
import { BestiaryTab } from './BestiaryTab';
import { Buildings } from './Buildings';
import { ContractsTab } from './ContractsTab';
import { Fireside, Omen } from './Fireside';
import { HeroesTab } from './HeroesTab';
import { HistoryTab } from './HistoryTab';
import { MerchantTab } from './MerchantTab';
import { Relics } from './Relics';
import { SetOutTab } from './SetOutTab';
import { StashTab } from './StashTab';
import { Talk } from './Talk';
import { useDueEnding } from './use-due-ending';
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

function NextGoal({ text }: { readonly text: string }): ReactNode {
  return (
    <span className="next-goal">
      <strong>{t(msg('Next', 'what to do'))}</strong> {text}
    </span>
  );
}

/** A goal takes the hint's place in the top bar, so the hint is among these. */
function notesOf({ story, hint }: CampView, tabs: readonly { id: Corner; label: string }[]): string[] {
  const opened = tabs
    .filter(({ id }) => id !== 'setOut' && story.newParts.includes(id))
    .map(({ label }) => label);
  return [
    ...(opened.length > 0 ? [t('New in camp: {tabs}.', { tabs: andList(opened) })] : []),
    ...(hint !== null && story.next !== null ? [hint] : []),
  ];
}

export function CampScreen({ view, home }: { readonly view: CampView; readonly home: HomeView }): ReactNode {
  const { story } = view;
  const [chosen, setCorner] = useState<Corner>('setOut');
  useDueEnding(story.ending);
  const tabs = labelled(TABS)
    .filter(({ id }) => id === 'setOut' || story.parts.includes(id))
    .filter(({ id }) => (id !== 'works' && id !== 'contracts') || view[id].length > 0)
    .map((tab) => ({ ...tab, label: home.tabs[tab.id] ?? tab.label }));
  const corner = tabs.some(({ id }) => id === chosen) ? chosen : 'setOut';
  const Shown = PANELS[corner];
  const isBare = tabs.length === 1;
  const panel = (
    <>
      {corner === 'setOut' && <Talk story={story} notes={notesOf(view, tabs)} />}
      <Shown view={view} home={home} />
    </>
  );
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
      subtitle={story.next === null ? (view.hint ?? home.greeting) : <NextGoal text={story.next} />}
      backdrop="camp"
      cast={
        <>
          {story.omen !== null && <Omen figure={story.omen} />}
          <Buildings works={view.works} />
          <Fireside
            hero={view.hero}
            people={story.people}
            speakerId={corner === 'setOut' ? story.speech?.speakerId : undefined}
          />
        </>
      }
      actions={
        <>
          {story.ending && (
            <Button
              variant={story.ending.isDue ? 'primary' : 'quiet'}
              emblem="open-book"
              onClick={() => goTo('ending')}
            >
              {t('The ending')}
            </Button>
          )}
          {!isBare && <Relics story={story} />}
          {!isBare && purse}
        </>
      }
      backLabel={t(msg('Title', 'the first screen'))}
      onBack={() => {
        goTo('title');
      }}
      className="camp"
    >
      {isBare ? (
        <div className="tabs__panel">{panel}</div>
      ) : (
        <Tabs label={home.name} tabs={tabs} selected={corner} onSelect={setCorner}>
          {panel}
        </Tabs>
      )}
    </ScreenFrame>
  );
}
