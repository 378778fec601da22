import type { ReactNode } from 'react';
import type { Doubt } from '../../../../src-shared/views/doubts';
import type { Door } from '../../../../src-shared/views/scene';
import { t } from '../../../../src-shared/words';
import { FLOOR_LINE, standingAt } from '../../../scene/geometry';
import type { Bay } from '../../../scene/room-layout';
import { Art, Emblem } from '../../../ui';
import { doubtDoors } from './DoubtDialog';
import { Witnesses } from './Witnesses';
import './door-marks.css';

interface DoorMarksProps {
  readonly door: Door;
  readonly bay: Bay;
  readonly doubt: Doubt | undefined;
  readonly pointedId: string | undefined;
}

/** What is written about a door: its sound and air above, and on its sill the mouse's way to doubt it. */
export function DoorMarks({ door, bay, doubt, pointedId }: DoorMarksProps): ReactNode {
  const { witnesses, settled } = door;
  return (
    <div
      className="door-marks"
      style={standingAt({ x: bay.x, y: FLOOR_LINE, size: bay.pitch }, bay.height)}
      data-pointed={door.choiceId === pointedId ? '' : undefined}
      aria-hidden
    >
      {witnesses && <Witnesses witnesses={witnesses} />}
      {doubt && (
        <button
          type="button"
          className="door-marks__sill"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => doubtDoors([doubt.doorId])}
        >
          <Emblem name="pointing" /> <span>{t('Doubt')}</span>
        </button>
      )}
      {settled && (
        <span className="door-marks__sill">
          {settled.broken?.art ? (
            <span className="door-marks__broken">
              <Art art={settled.broken.art} tone="muted" />
            </span>
          ) : (
            <Emblem name="check-mark" tone="shelter" />
          )}
          <span>{settled.label}</span>
        </span>
      )}
    </div>
  );
}
