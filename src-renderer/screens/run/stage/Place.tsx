import type { ReactNode } from 'react';
import type { RunView } from '../../../../src-shared/views/run';
import { Actor } from '../../../figures/Actor';
import { Backdrop } from '../../../scene/Backdrop';
import { CHILL } from '../../../scene/chill';
import { Painting } from '../../../scene/Painting';
import { WildsStage } from '../wilds-parts';
import { Room } from './Room';

interface PlaceProps {
  readonly view: RunView;
  readonly pointedId: string | undefined;
}

/** Where the hero is: a room, the Wilds from above, or the ground of a fight in them. */
export function Place({ view, pointedId }: PlaceProps): ReactNode {
  const { scene, foes, map, dread } = view;
  const { set, key, palette, focus } = scene;
  if (map.kind === 'wilds' && foes.length === 0) {
    return (
      <>
        <WildsStage view={view} map={map} />
        {focus && !focus.spent && (
          <div className="close-up">
            <Actor of={focus.figureId ?? ''} art={focus.art} span={340} light={palette.light} shadow={null} />
          </div>
        )}
      </>
    );
  }
  if (set !== 'country' && set !== 'ruins') return <Room view={view} set={set} pointedId={pointedId} />;
  return (
    map.kind === 'wilds' && (
      <div className="stage__scene">
        <Painting imageId={scene.backdropId}>
          <Backdrop
            plan={{ seed: key, palette, chill: CHILL[dread.tier], subject: { set, land: map.look } }}
          />
        </Painting>
        <div className="room__depth" />
      </div>
    )
  );
}
