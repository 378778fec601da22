import type { ReactNode } from 'react';
import { CHOICE_ACTIONS } from '../../../../src-shared/choice-actions';
import type { Door } from '../../../../src-shared/views/scene';
import { SignFace } from '../../../map/MapRoomTile';
import { FLOOR_LINE, standingAt } from '../../../scene/geometry';
import type { Bay } from '../../../scene/room-layout';
import { Emblem } from '../../../ui';
import { pressChoice } from '../../../ui/ChoiceButton';
import { useKeyName } from '../../../ui/Glyph';

interface DoorwayProps {
  readonly door: Door;
  readonly bay: Bay;
  /** Its choice's place in the list, from 0. */
  readonly place: number;
  readonly pointedId: string | undefined;
}

/** The mouse's way to a door's choice. Keys and screen readers have the choice itself, so this is hidden from them. */
export function Doorway({ door, bay, place, pointedId }: DoorwayProps): ReactNode {
  const key = useKeyName(CHOICE_ACTIONS[place]);
  return (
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
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => pressChoice(door.choiceId)}
    >
      <SignFace sign={door.sign} />
      <span className="doorway__foot">
        {key && <span className="doorway__key">{key}</span>}
        {door.shut && <Emblem name="padlock" tone="plain" />}
      </span>
    </button>
  );
}
