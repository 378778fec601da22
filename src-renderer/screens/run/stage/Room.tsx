import type { ReactNode } from 'react';
import type { RunView } from '../../../../src-shared/views/run';
import { Backdrop } from '../../../scene/Backdrop';
import { CHILL } from '../../../scene/chill';
import { Flame } from '../../../scene/Flame';
import { standingAt } from '../../../scene/geometry';
import type { RoomSet } from '../../../scene/plan';
import { Painting } from '../../../scene/Painting';
import { doorsLeftToRight, isCrowded, layOutRoom } from '../../../scene/room-layout';
import { Art } from '../../../ui';
import { Centrepiece, needsPlinth } from './Centrepiece';
import { Doorway } from './Doorway';
import { ShadeFigure } from './ShadeFigure';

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
    needsPlinth: needsPlinth(scene),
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
      <div key={scene.key} className="room__contents" data-crowded={isCrowded(scene) ? '' : undefined}>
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
        {!isFight && <Centrepiece scene={scene} />}
        {!isFight && <ShadeFigure scene={scene} />}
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
