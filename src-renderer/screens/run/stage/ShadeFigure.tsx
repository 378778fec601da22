import type { ReactNode } from 'react';
import type { Scene } from '../../../../src-shared/views/scene';
import { Actor } from '../../../figures/Actor';
import { CENTRE, FLOOR_LINE, standingAt } from '../../../scene/geometry';
import './shade.css';

/** Nearer than the room's centrepiece, and between it and the next bay. */
const SPOT = { x: CENTRE + 250, y: FLOOR_LINE + 110, size: 260 };
const HEADROOM = 340;

/** A shade that has not been faced yet. */
export function ShadeFigure({ scene: { shade, palette } }: { readonly scene: Scene }): ReactNode {
  if (!shade) return null;
  return (
    <div
      className="centrepiece"
      style={standingAt(SPOT, HEADROOM)}
      role="img"
      aria-label={shade.label}
      data-shade
    >
      <Actor
        of={shade.heroId}
        holding={shade.holding}
        art={shade.art}
        span={HEADROOM}
        light={palette.light}
      />
    </div>
  );
}
