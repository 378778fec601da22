import { memo, useRef, type ReactNode } from 'react';
import type { RunView } from '../../../../src-shared/views/run';
import type { LandLook } from '../../../../src-shared/views/wilds';
import { Vista } from '../../../scene/Vista';
import { WildsStage } from '../wilds-parts';
import { Aftermath } from './Aftermath';
import { DreadVeil } from './DreadVeil';
import { FoeFigure } from './Foe';
import { Room } from './Room';

const WOODED: readonly LandLook['flora'][] = ['grass', 'broadleaf', 'conifer', 'reeds'];

export interface PictureProps {
  readonly view: RunView;
  /** The choice under the pointer or in focus, whose door is lit. */
  readonly pointedId: string | undefined;
}

/** The scene, without the captions that lie over it. */
export const Picture = memo(function Picture({ view, pointedId }: PictureProps): ReactNode {
  const picture = useRef<HTMLDivElement>(null);
  const { scene, foe, map } = view;
  return (
    <div ref={picture} className="stage__picture">
      {map.kind === 'floor' && <Room view={view} pointedId={pointedId} />}
      {map.kind === 'wilds' &&
        (foe ? (
          <Vista name={WOODED.includes(map.look.flora) ? 'heath' : 'waste'} palette={scene.palette} />
        ) : (
          <WildsStage view={view} map={map} />
        ))}
      <DreadVeil tier={view.dread.tier} scene={scene} />
      {foe && (
        <div className="stage__scene stage__scene--front">
          <FoeFigure key={foe.id} foe={foe} />
        </div>
      )}
      <Aftermath stage={picture} />
    </div>
  );
});
