import { useState, type ReactNode } from 'react';
import type { SimulationView } from '../../../src-shared/channels/studio';
import { api } from '../../api';
import { useStore } from '../../state/store';
import { Button, Emblem, Meter, Select } from '../../ui';
import { ChartPanel } from './ChartPanel';
import { simulationView, startSimulation, toastRefusal } from './studio-state';
import './charts.css';

const RUN_COUNTS = ['50', '200', '1000', '5000'];
const asOptions = (values: readonly string[]): { value: string; label: string }[] =>
  values.map((value) => ({ value, label: value }));

function statusOf({ progress, failure, result }: SimulationView): string {
  if (progress) return 'The bot is playing.';
  if (failure) return failure;
  if (!result) return '';
  return result.isOutdated ? `${result.caption} The packs have changed since.` : result.caption;
}

export function SimulationTab({ dungeonId }: { readonly dungeonId: string }): ReactNode {
  const view = useStore(simulationView);
  const [chosenBot, setBot] = useState<string>();
  const [runs, setRuns] = useState('200');
  const bot = chosenBot ?? view?.bots[0];
  if (!view || bot === undefined) return null;

  const { progress } = view;
  const result = view.result?.dungeonId === dungeonId ? view.result : null;
  return (
    <div className="simulation">
      <div className="simulation__controls plate" data-region>
        <Select label="Bot" value={bot} options={asOptions(view.bots)} onChange={setBot} />
        {/* A list keeps a pad's left and right for itself, so the way to each is from the button between them. */}
        <Button
          variant={progress ? 'plain' : 'primary'}
          emblem={progress ? 'cancel' : 'dice-six-faces-six'}
          onClick={() => {
            if (progress) void toastRefusal(api.stopSimulation(null));
            else startSimulation({ dungeonId, bot, runs: Number(runs) });
          }}
        >
          {progress ? 'Stop' : 'Simulate'}
        </Button>
        <Select label="Runs" value={runs} options={asOptions(RUN_COUNTS)} onChange={setRuns} />
        <p role="status" className="muted">
          {statusOf({ ...view, result })}
        </p>
        {progress && (
          <Meter
            label="Runs played"
            value={progress.done}
            max={progress.total}
            text={`${String(progress.done)} of ${String(progress.total)}`}
            tone="treasure"
          />
        )}
      </div>

      {result ? (
        <div className="simulation__charts">
          {result.charts.map((chart) => (
            <ChartPanel key={chart.title} chart={chart} />
          ))}
        </div>
      ) : (
        <p className="simulation__empty plate">
          <Emblem name="hourglass" />
          Send a bot down a few hundred times, to see where it dies, what kills it and how fast Dread climbs.
        </p>
      )}
    </div>
  );
}
