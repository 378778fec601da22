import type { ReactNode } from 'react';
import type { ArenaView, GearPlace, NamedEntry, StudioView } from '../../../src-shared/channels/studio';
import { msg, t } from '../../../src-shared/words';
import { api } from '../../api';
import { useStore } from '../../state/store';
import { Button, labelled, Meter, Panel, Select } from '../../ui';
import {
  arenaPicks,
  type ArenaPlan,
  arenaView,
  fightByBot,
  fightByHand,
  pick,
  planOf,
  useLiveArena,
} from './arena-state';
import { Caution } from './Caution';
import { ChartPanel } from './ChartPanel';
import { asOptions, botOptions, entryOptions, type ListOption } from './options';
import { toastRefusal } from './studio-state';
import './arena.css';
import './charts.css';

const FIGHT_COUNTS = ['20', '100', '500', '2000'];
const FROM_THE_KIT = { value: 'kit', label: msg('From the kit') };
const NOTHING = { value: '', label: msg('Nothing') };
const NOBODY = { value: '', label: msg('Nobody') };

interface PartProps {
  readonly view: ArenaView;
  readonly plan: ArenaPlan;
}

/** A list keeps a pad's left and right for itself, so each column ends in a button that leads to the next. */
export function ArenaTab({ studio }: { readonly studio: StudioView }): ReactNode {
  const view = useStore(arenaView);
  const picks = useStore(arenaPicks);
  useLiveArena();
  if (!view) return null;

  const plan = planOf(view, picks);
  const { failure, result } = view;
  const fault = studio.problems.find(({ severity }) => severity === 'error');
  return (
    <div className="arena">
      <div className="arena__sides">
        <HeroPanel view={view} plan={plan} />
        <FoesPanel view={view} plan={plan} />
        <BotPanel view={view} plan={plan} />
      </div>
      <div role="status" className="simulation__status plate">
        {fault && <Caution text={`${fault.place}: ${fault.message}`} />}
        {failure && <Caution text={failure} />}
        {result?.isOutdated && (
          <Caution text={t('The packs have changed since. These figures are of an earlier version.')} />
        )}
        {result && <p>{result.caption}</p>}
      </div>
      {result && (
        <>
          <div className="simulation__charts" data-outdated={result.isOutdated ? '' : undefined}>
            {result.charts.map((chart) => (
              <ChartPanel key={chart.title} chart={chart} />
            ))}
          </div>
          <p className="arena__command plate selectable" translate="no">
            {result.command}
          </p>
        </>
      )}
    </div>
  );
}

interface EntrySelectProps {
  readonly label: string;
  readonly value: string;
  readonly entries: readonly NamedEntry[];
  readonly before?: readonly ListOption[];
  readonly onChange: (id: string) => void;
}

/** A pick stays on its list while a faulty save keeps its pack from loading. */
function EntrySelect({ entries, before = [], ...field }: EntrySelectProps): ReactNode {
  const options = [...before, ...entryOptions(entries)];
  const isListed = options.some(({ value }) => value === field.value);
  const gone = isListed ? [] : [{ value: field.value, label: t('{id} (not loaded)', { id: field.value }) }];
  return <Select {...field} options={[...options, ...gone]} />;
}

function HeroPanel({ view, plan: { heroId, gear } }: PartProps): ReactNode {
  function wear(place: GearPlace, id: string): void {
    const others = Object.fromEntries(Object.entries(gear).filter(([other]) => other !== place));
    pick({ gear: id === FROM_THE_KIT.value ? others : { ...others, [place]: id ? [id] : [] } });
  }
  return (
    <Panel title={t('Who fights')}>
      <EntrySelect
        label={t('Hero')}
        value={heroId}
        entries={view.heroes}
        onChange={(id) => pick({ heroId: id })}
      />
      {view.gear.map(({ place, label, items }) => (
        <EntrySelect
          key={place}
          label={label}
          value={gear[place] ? (gear[place][0] ?? NOTHING.value) : FROM_THE_KIT.value}
          before={labelled([FROM_THE_KIT, NOTHING])}
          entries={items}
          onChange={(id) => wear(place, id)}
        />
      ))}
      <Button emblem="backpack" onClick={() => pick({ gear: {} })}>
        {t('Back to the kit')}
      </Button>
    </Panel>
  );
}

function FoesPanel({ view, plan }: PartProps): ReactNode {
  const ids = Array.from({ length: view.maxFoes }, (_, index) => plan.monsterIds[index] ?? NOBODY.value);
  function place(index: number, id: string): void {
    const [leader = id, ...others] = ids.with(index, id);
    pick({ monsterIds: [leader, ...others] });
  }
  return (
    <Panel title={t('Against whom')}>
      {ids.map((id, index) => (
        <EntrySelect
          key={index}
          label={t('Foe {number}', { number: index + 1 })}
          value={id}
          before={index === 0 ? [] : labelled([NOBODY])}
          entries={view.monsters}
          onChange={(picked) => place(index, picked)}
        />
      ))}
      <Button variant="primary" emblem="crossed-swords" onClick={() => fightByHand(plan)}>
        {t('Fight by hand')}
      </Button>
    </Panel>
  );
}

function BotPanel({ view: { bots, progress }, plan }: PartProps): ReactNode {
  return (
    <Panel title={t('A bot in your place')}>
      <Select
        label={t('Bot')}
        value={plan.bot}
        options={botOptions(bots)}
        onChange={(bot) => pick({ bot })}
      />
      <Select
        label={t('Fights')}
        value={String(plan.runs)}
        options={asOptions(FIGHT_COUNTS)}
        onChange={(count) => pick({ runs: Number(count) })}
      />
      {progress && (
        <Meter
          label={t('Fights played')}
          value={progress.done}
          max={progress.total}
          text={t('{value} of {max}', { value: progress.done, max: progress.total })}
          tone="treasure"
        />
      )}
      <Button
        emblem={progress ? 'cancel' : 'dice-six-faces-six'}
        onClick={() => {
          if (progress) void toastRefusal(api.stopFights(null));
          else fightByBot(plan);
        }}
      >
        {progress ? t('Stop') : t('Send the bot')}
      </Button>
    </Panel>
  );
}
