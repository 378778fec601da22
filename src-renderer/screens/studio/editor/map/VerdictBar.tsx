import type { ReactNode } from 'react';
import { msg, t } from '../../../../../src-shared/words';
import { useStore } from '../../../../state/store';
import { Emblem } from '../../../../ui';
import { errand } from './plan-state';
import type { Verdict } from './verdict';

const HINTS = {
  door: msg('Choose the cell that the door leads to. An empty one gets a new room.'),
  move: msg('Choose the cell that the room moves to.'),
  idle: msg(
    'Drag from a room’s wall, or press Shift and an arrow, for a door or a new room. Drag a room, or press Ctrl and an arrow, to move it. Esc leads on and off the map.',
  ),
};

export interface Fault {
  readonly message: string;
  readonly show: () => void;
}

interface VerdictProps {
  readonly verdict: Verdict;
  /** The first thing that is wrong, and the way to it. */
  readonly fault: Fault | undefined;
  readonly isDrawn: boolean;
}

/** Under the map: what the solver makes of the floor, and how to draw on it. */
export function VerdictBar({ verdict, fault, isDrawn }: VerdictProps): ReactNode {
  const waiting = useStore(errand);
  return (
    <div className="map-tab__foot">
      <div role="status" aria-label={t('Verdict')} className="map-tab__verdict">
        <strong className="toned" data-tone={verdict.tone}>
          <Emblem name={verdict.emblem} /> {verdict.label}
        </strong>
        {verdict.tone === 'shelter' && !fault && (
          <span>{t('The floor can be finished, and no door strands the hero.')}</span>
        )}
        {fault && (
          <button type="button" lang="en" title={fault.message} onClick={fault.show}>
            {fault.message}
          </button>
        )}
      </div>
      {isDrawn && (
        <p id="plan-hint" aria-live="polite" className="toned" data-tone={waiting ? 'treasure' : 'muted'}>
          {t(HINTS[waiting?.deed ?? 'idle'])}
        </p>
      )}
    </div>
  );
}
