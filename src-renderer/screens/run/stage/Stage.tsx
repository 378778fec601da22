import { useRef, type ReactNode } from 'react';
import type { RunView } from '../../../../src-shared/views/run';
import type { LandLook } from '../../../../src-shared/views/wilds';
import { Vista } from '../../../scene/Vista';
import { Badges, Emblem } from '../../../ui';
import { WildsStage } from '../wilds-parts';
import { Aftermath } from './Aftermath';
import { DreadVeil } from './DreadVeil';
import { Foe, FoeFigure } from './Foe';
import { Room } from './Room';
import './stage.css';
import './captions.css';

const WOODED: readonly LandLook['flora'][] = ['grass', 'broadleaf', 'conifer', 'reeds'];

interface StageProps {
  readonly view: RunView;
  /** The choice under the pointer or in focus, whose door is lit. */
  readonly pointedId: string | undefined;
}

export function Stage({ view, pointedId }: StageProps): ReactNode {
  const picture = useRef<HTMLDivElement>(null);
  const { scene, foe, map, hint } = view;
  return (
    <div className="stage" data-region>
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
      <div className="stage__hint" aria-live="polite">
        {hint && (
          <p key={hint.id}>
            <Emblem name="candle-light" tone="treasure" /> {hint.text}
          </p>
        )}
      </div>
      {foe && <Foe foe={foe} />}
      <div className="stage__foot">
        <Badges label="On you" badges={view.hero.badges} />
        <div aria-live="polite">
          {scene.glow !== null && (
            <p className="badge stage__glow">
              <Emblem name="sparkles" /> {scene.glow}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
