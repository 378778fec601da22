import type { ReactNode } from 'react';
import type { RunView } from '../../../../src-shared/views/run';
import type { Scene } from '../../../../src-shared/views/scene';
import { Backdrop } from '../../../scene/Backdrop';
import { CHILL } from '../../../scene/chill';
import { Flame } from '../../../scene/Flame';
import { CENTRE, FLOOR_LINE, standingAt, type Spot } from '../../../scene/geometry';
import type { RoomSet } from '../../../scene/plan';
import { Painting } from '../../../scene/Painting';
import { doorsLeftToRight, layOutRoom } from '../../../scene/room-layout';
import { Art } from '../../../ui';
import { Doorway } from './Doorway';
import { Figure } from './Figure';

/** Where each set has made room for what stands in it. The stairwell and the threshold paint their own. */
const FOCUS_SPOTS: Record<RoomSet, Spot | null> = {
  combat: { x: CENTRE, y: FLOOR_LINE + 70, size: 220 },
  passage: { x: CENTRE, y: FLOOR_LINE + 60, size: 170 },
  treasure: { x: CENTRE, y: FLOOR_LINE + 36, size: 190 },
  event: { x: CENTRE, y: FLOOR_LINE - 24, size: 160 },
  rest: { x: CENTRE, y: FLOOR_LINE + 46, size: 160 },
  boss: { x: CENTRE, y: FLOOR_LINE + 60, size: 150 },
  exit: { x: CENTRE - 190, y: FLOOR_LINE + 90, size: 150 },
  stairwell: null,
  threshold: null,
};

function Centrepiece({ focus, set }: { readonly focus: Scene['focus']; readonly set: RoomSet }): ReactNode {
  const spot = FOCUS_SPOTS[set];
  if (!focus || !spot) return null;
  return (
    <div
      key={focus.art.emblem}
      className="centrepiece"
      style={standingAt(spot)}
      role="img"
      aria-label={focus.label}
      data-tone={focus.spent ? 'muted' : focus.tone}
      data-spent={focus.spent ? '' : undefined}
    >
      <Figure art={focus.art} />
    </div>
  );
}

export function Room({
  view,
  set,
  pointedId,
}: {
  readonly set: RoomSet;
  readonly view: RunView;
  readonly pointedId: string | undefined;
}): ReactNode {
  const { scene, foes } = view;
  const isFight = foes.length > 0;
  // A monster in a fight stands before the wall, and takes no bay of it.
  const layout = layOutRoom(isFight ? { ...scene, focus: null } : scene);
  const doorBays = layout.bays.filter(({ holds }) => holds === 'door');
  const emblems = scene.props.filter(({ imageId }) => imageId === null).map(({ emblem }) => emblem);
  const subject = {
    set,
    architecture: scene.architecture,
    layout,
    emblems,
    needsPlinth: true,
    isDark: scene.dark,
  };

  return (
    <div
      className="stage__scene room"
      style={{ color: scene.palette.light }}
      data-dark={scene.dark ? '' : undefined}
    >
      <Painting imageId={scene.backdropId}>
        <Backdrop
          plan={{ seed: scene.key, palette: scene.palette, chill: CHILL[view.dread.tier], subject }}
        />
      </Painting>
      {isFight && <div className="room__depth" />}
      <div key={scene.key} className="room__contents">
        {layout.flames.map((spot) => (
          <Flame key={spot.x} spot={spot} />
        ))}
        {layout.props.map(
          ({ art, ...spot }) =>
            art?.imageId && (
              <span key={spot.x} className="room__prop" style={standingAt(spot)}>
                <Art art={art} />
              </span>
            ),
        )}
        {!isFight && <Centrepiece focus={scene.focus} set={set} />}
        {!isFight &&
          doorsLeftToRight(scene.doors).map((door, index) => {
            const bay = doorBays[index];
            return (
              bay && <Doorway key={door.choiceId} door={door} bay={bay} view={view} pointedId={pointedId} />
            );
          })}
      </div>
    </div>
  );
}
