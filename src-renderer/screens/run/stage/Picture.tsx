import { memo, useRef, type ReactNode } from 'react';
import type { RunView } from '../../../../src-shared/views/run';
import { Aftermath } from './Aftermath';
import { DreadVeil } from './DreadVeil';
import { FoeFigure } from './FoeFigure';
import { HeroFigure } from './HeroFigure';
import { Place } from './Place';

export interface PictureProps {
  readonly view: RunView;
  /** The choice under the pointer or in focus, whose door is lit. */
  readonly pointedId: string | undefined;
}

/** The scene, without the captions that lie over it. */
export const Picture = memo(function Picture({ view, pointedId }: PictureProps): ReactNode {
  const picture = useRef<HTMLDivElement>(null);
  const { scene, foes } = view;
  return (
    <div ref={picture} className="stage__picture">
      <Place view={view} pointedId={pointedId} />
      <DreadVeil tier={view.dread.tier} scene={scene} />
      {foes.length > 0 && (
        <div className="stage__scene stage__scene--front cast" style={{ color: scene.palette.light }}>
          <HeroFigure view={view} />
          {foes.map((foe) => (
            <FoeFigure key={foe.id} foe={foe} foes={foes} light={scene.palette.light} />
          ))}
        </div>
      )}
      <Aftermath stage={picture} />
    </div>
  );
});
