import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Heading, Point } from '../../../src-shared/commands/wilds';
import type { InputAction } from '../../../src-shared/preferences';
import type { RunView } from '../../../src-shared/views/run';
import type { WildsMap } from '../../../src-shared/views/wilds';
import { t } from '../../../src-shared/words';
import { cycleSection, focusHome } from '../../input/focus';
import { useActions } from '../../input/use-actions';
import { CHILL } from '../../scene/chill';
import { createStore, useStore } from '../../state/store';
import { Emblem } from '../../ui';
import { sendMove } from '../run/MoveWarning';
import { LandView } from './LandView';
import { useStageSize } from './use-stage-size';
import './wilds.css';

const HEADINGS: Partial<Record<InputAction, Heading>> = {
  up: 'north',
  down: 'south',
  left: 'west',
  right: 'east',
};
const NO_WALK: readonly Point[] = [];

/** The size of a tile at each step of zoom, in the stage's units. */
const TILE_SIZES = [0.75, 1, 1.25, 1.625, 2.125];
const FIRST_ZOOM = 2;

/** The stage is gone during a fight, and comes back as the player left it. */
const zoom = createStore(FIRST_ZOOM);

function zoomBy(steps: number): void {
  zoom.set(Math.max(0, Math.min(TILE_SIZES.length - 1, zoom.get() + steps)));
}

export function WildsStage({ view, map }: { readonly view: RunView; readonly map: WildsMap }): ReactNode {
  const viewport = useRef<HTMLDivElement>(null);
  const size = useStageSize(viewport);
  const tileSize = Math.round((TILE_SIZES[useStore(zoom)] ?? 1) * (size?.unit ?? 0));

  // This screen loads after the choices, which would otherwise have the focus.
  useLayoutEffect(focusHome, []);

  useActions(viewport, (action) => {
    const direction = HEADINGS[action];
    if (direction && map.headings.length > 0) {
      if (map.headings.includes(direction)) sendMove({ type: 'walk', direction }, map.warnings[direction]);
    } else if (action === 'zoomIn' || action === 'zoomOut') zoomBy(action === 'zoomIn' ? 1 : -1);
    else if (action === 'confirm') cycleSection(1);
    else return false;
    return true;
  });

  return (
    <div className="wilds">
      <div
        ref={viewport}
        className="wilds__viewport"
        role="application"
        aria-label={t('The land. Directions walk, and the choices below travel to all that is in view.')}
        tabIndex={0}
        data-autofocus
        data-walks
        onWheel={({ deltaY }) => {
          zoomBy(-Math.sign(deltaY));
        }}
      >
        {size && (
          <LandView
            key={map.chunk.join()}
            map={map}
            walked={view.cues.some(({ kind }) => kind === 'walked') ? map.walked : NO_WALK}
            palette={view.scene.palette}
            chill={CHILL[view.dread.tier]}
            frame={{ columns: size.width / tileSize, rows: size.height / tileSize }}
            tileSize={tileSize}
          />
        )}
      </div>
      <div aria-live="polite">
        {map.rumour !== null && (
          <p className="wilds__rumour">
            <Emblem name="treasure-map" tone="treasure" /> {map.rumour}
          </p>
        )}
      </div>
    </div>
  );
}
