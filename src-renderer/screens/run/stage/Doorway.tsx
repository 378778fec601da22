import type { ReactNode } from 'react';
import { CHOICE_ACTIONS } from '../../../../src-shared/choice-actions';
import type { RunView } from '../../../../src-shared/views/run';
import type { Door } from '../../../../src-shared/views/scene';
import { SignFace } from '../../../map/MapRoomTile';
import { FLOOR_LINE, standingAt } from '../../../scene/geometry';
import type { Bay } from '../../../scene/room-layout';
import { Emblem } from '../../../ui';
import { pressChoice } from '../../../ui/ChoiceButton';
import { useKeyName } from '../../../ui/Glyph';
import { DoorMarks } from '../doors/DoorMarks';
import { Shatter } from '../doors/Verdict';
import { Heading } from './Heading';

interface DoorwayProps {
  readonly door: Door;
  readonly bay: Bay;
  readonly view: RunView;
  readonly pointedId: string | undefined;
}

/** The mouse's way to a door's choice. Keys and screen readers have the choice itself, so this is hidden from them. */
export function Doorway({ door, bay, view, pointedId }: DoorwayProps): ReactNode {
  const key = useKeyName(CHOICE_ACTIONS[view.choices.findIndex(({ id }) => id === door.choiceId)]);
  const verdict = view.verdict?.doorId === door.roomId ? view.verdict : null;
  const doubt = view.doubts.find(({ doorId }) => doorId === door.roomId);
  return (
    <>
      <button
        type="button"
        className="doorway"
        style={standingAt({ x: bay.x, y: FLOOR_LINE, size: bay.width }, bay.height)}
        tabIndex={-1}
        aria-hidden
        data-door={door.choiceId}
        data-tone={door.sign.tone}
        data-pointed={door.choiceId === pointedId ? '' : undefined}
        data-shut={door.shut ? '' : undefined}
        data-verdict={verdict?.result}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => pressChoice(door.choiceId)}
      >
        <span className="doorway__sign">
          <SignFace sign={door.sign} />
          {verdict?.result === 'caught' && <Shatter seed={verdict.doorId} told={verdict.told} />}
        </span>
        <span className="doorway__foot">
          {key && <span className="doorway__key">{key}</span>}
          {door.direction && <Heading direction={door.direction} />}
          {door.shut && <Emblem name="padlock" tone="plain" />}
        </span>
      </button>
      <DoorMarks door={door} bay={bay} doubt={doubt} pointedId={pointedId} />
    </>
  );
}
