import type { ReactNode } from 'react';
import type { RunView } from '../../../../src-shared/views/run';
import { Backdrop } from '../../../scene/Backdrop';
import { CHILL } from '../../../scene/chill';
import { WildsStage } from '../wilds-parts';
import { Room } from './Room';

interface PlaceProps {
  readonly view: RunView;
  readonly pointedId: string | undefined;
}

/** Where the hero is: a room, the Wilds from above, or the ground of a fight in them. */
export function Place({ view, pointedId }: PlaceProps): ReactNode {
  const { scene, foes, map, dread } = view;
  const { set, key, palette } = scene;
  if (map.kind === 'wilds' && foes.length === 0) return <WildsStage view={view} map={map} />;
  if (set !== 'country' && set !== 'ruins') return <Room view={view} set={set} pointedId={pointedId} />;
  return (
    map.kind === 'wilds' && (
      <div className="stage__scene">
        <Backdrop plan={{ seed: key, palette, chill: CHILL[dread.tier], subject: { set, land: map.look } }} />
        <div className="room__depth" />
      </div>
    )
  );
}
