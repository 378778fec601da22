import type { ReactNode } from 'react';
import type { StudioFloor } from '../../../../../src-shared/channels/studio';
import type { EditorProblem } from '../../../../../src-shared/views/editor';
import { msg, t } from '../../../../../src-shared/words';
import { useStore } from '../../../../state/store';
import { Emblem } from '../../../../ui';
import { editorTab } from '../editor-state';
import { errand, seek } from './plan-state';

const HINTS = {
  door: msg('Choose the cell that the door leads to. An empty one gets a new room.'),
  move: msg('Choose the cell that the room moves to.'),
  idle: msg(
    'Drag from a room’s wall, or press Shift and an arrow, to draw a door. Drag a room, or press Ctrl and an arrow, to move it. Esc leaves the map.',
  ),
};

interface VerdictProps {
  readonly verdict: StudioFloor['verdict'];
  readonly problem: EditorProblem | undefined;
  readonly isDrawn: boolean;
}

/** Under the map: what the solver makes of the floor, and how to draw on it. */
export function VerdictBar({ verdict, problem, isDrawn }: VerdictProps): ReactNode {
  const waiting = useStore(errand);
  return (
    <div className="map-tab__foot">
      <div role="status" aria-label={t('Verdict')} className="map-tab__verdict">
        <strong className="toned" data-tone={verdict.tone}>
          <Emblem name={verdict.emblem} /> {verdict.label}
        </strong>
        {problem && (
          <button
            type="button"
            lang="en"
            onClick={() => {
              if (problem.handle === null) editorTab.set('problems');
              else void seek({ handle: problem.handle, path: problem.path });
            }}
          >
            {problem.message}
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
