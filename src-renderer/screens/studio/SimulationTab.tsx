import type { ReactNode } from 'react';
import type { SimulationView, StudioView } from '../../../src-shared/channels/studio';
import { commaList, msg, t } from '../../../src-shared/words';
import { api } from '../../api';
import { useStore } from '../../state/store';
import { Button, Emblem, labelled, Meter, Select } from '../../ui';
import { Caution } from './Caution';
import { ChartPanel } from './ChartPanel';
import { asOptions, botOptions } from './options';
import {
  type SimulationPlan,
  simulationPlan,
  simulationView,
  startSimulation,
  toastRefusal,
} from './studio-state';
import './charts.css';

const RUN_COUNTS = ['50', '200', '1000', '5000'];
const TO_THE_END = { value: '', label: msg('The end') };

function changePlan(change: Partial<SimulationPlan>): void {
  simulationPlan.set({ ...simulationPlan.get(), ...change });
}

export function SimulationTab({ studio }: { readonly studio: StudioView }): ReactNode {
  const view = useStore(simulationView);
  if (!view) return null;

  const result = view.result?.dungeonId === studio.dungeonId ? view.result : null;
  return (
    <div className="simulation">
      <Controls studio={studio} view={view} />
      <div className="simulation__report">
        <div role="status" className="simulation__status plate">
          {view.failure && <Caution text={view.failure} />}
          {studio.isOutdated && !result?.outdated && (
            <Caution text={t('The last save does not load. A bot would play the last one that did.')} />
          )}
          {result?.outdated && <Caution text={result.outdated} />}
          {result && <p>{result.caption}</p>}
          {result && result.stuckSeeds.length > 0 && (
            <p className="selectable">
              {t('Seeds that got stuck: {seeds}', { seeds: commaList(result.stuckSeeds) })}
            </p>
          )}
        </div>
        {result ? (
          <div className="simulation__charts" data-outdated={result.outdated ? '' : undefined}>
            {result.charts.map((chart) => (
              <ChartPanel key={chart.title} chart={chart} />
            ))}
          </div>
        ) : (
          <p className="simulation__empty plate">
            <Emblem name="hourglass" />
            {t(
              'Send a bot down a few hundred times, to see where it dies, what kills it and how fast Dread climbs.',
            )}
          </p>
        )}
      </div>
    </div>
  );
}

interface ControlsProps {
  readonly studio: StudioView;
  readonly view: SimulationView;
}

/** In a column, since a list keeps a pad's left and right for itself. */
function Controls({ studio: { dungeonId, floors }, view: { bots, progress } }: ControlsProps): ReactNode {
  const { bot = bots[0] ?? '', runs, leaveAt: wanted } = useStore(simulationPlan);
  const leaveAt = floors.find(({ floor }) => floor === wanted)?.floor;
  const exits = floors.map(({ floor }) => ({ value: String(floor), label: t('Floor {floor}', { floor }) }));
  return (
    <div className="simulation__controls plate" data-region>
      <Select
        label={t('Bot')}
        value={bot}
        options={botOptions(bots)}
        onChange={(name) => changePlan({ bot: name })}
      />
      <Select
        label={t('Runs')}
        value={String(runs)}
        options={asOptions(RUN_COUNTS)}
        onChange={(count) => changePlan({ runs: Number(count) })}
      />
      <Select
        label={t('Leave at')}
        value={String(leaveAt ?? TO_THE_END.value)}
        options={[...labelled([TO_THE_END]), ...exits]}
        onChange={(floor) => changePlan({ leaveAt: floor === TO_THE_END.value ? undefined : Number(floor) })}
      />
      <Button
        variant={progress ? 'plain' : 'primary'}
        emblem={progress ? 'cancel' : 'dice-six-faces-six'}
        onClick={() => {
          if (progress) void toastRefusal(api.stopSimulation(null));
          else startSimulation({ dungeonId, bot, runs, leaveAt });
        }}
      >
        {progress ? t('Stop') : t('Simulate')}
      </Button>
      {progress && (
        <Meter
          label={t('Runs played')}
          value={progress.done}
          max={progress.total}
          text={t('{value} of {max}', { value: progress.done, max: progress.total })}
          tone="treasure"
        />
      )}
    </div>
  );
}
