import type { ReactNode } from 'react';
import { useTrailing } from '../../../state/use-trailing';
import { Badges, Emblem } from '../../../ui';
import { Foe } from './Foe';
import { Picture, type PictureProps } from './Picture';
import './stage.css';
import './captions.css';

export function Stage({ view, pointedId }: PictureProps): ReactNode {
  const { scene, foe, map, hint } = view;
  // A room follows its words by a frame. The Wilds cannot: there the picture is what answers a key, and takes the next.
  const trailing = useTrailing(view);
  const trailingId = useTrailing(pointedId);
  return (
    <div className="stage" data-region>
      <Picture view={map.kind === 'wilds' ? view : trailing} pointedId={trailingId} />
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
