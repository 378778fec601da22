import type { ReactNode } from 'react';
import type { Scene } from '../../../../src-shared/views/scene';
import { Actor } from '../../../figures/Actor';
import { CENTRE, FLOOR_LINE, standingAt, type Spot } from '../../../scene/geometry';

/** Where each set has made room for what stands in it. `size` is the width that it may take. */
const SPOTS: Record<Scene['set'], Spot | null> = {
  combat: { x: CENTRE, y: FLOOR_LINE + 70, size: 400 },
  passage: { x: CENTRE, y: FLOOR_LINE + 60, size: 340 },
  treasure: { x: CENTRE, y: FLOOR_LINE + 42, size: 300 },
  event: { x: CENTRE, y: FLOOR_LINE + 72, size: 420 },
  rest: { x: CENTRE, y: FLOOR_LINE + 60, size: 300 },
  boss: { x: CENTRE, y: FLOOR_LINE + 70, size: 520 },
  exit: { x: CENTRE - 195, y: FLOOR_LINE + 96, size: 190 },
  // These paint their own, or are seen from above.
  stairwell: null,
  threshold: null,
  country: null,
  ruins: null,
};
const ON_THE_ALTAR: Spot = { x: CENTRE, y: FLOOR_LINE - 24, size: 160 };
const HEADROOM = 360;
const IDOL_COLOUR = '#b89a5e';

/** An event with no figure is an idol, or a picture, on an altar. */
export function needsPlinth({ set, focus }: Scene): boolean {
  return set === 'event' && focus?.figureId === null;
}

/** What stands in the room. */
export function Centrepiece({ scene }: { readonly scene: Scene }): ReactNode {
  const { focus, set, palette } = scene;
  const spot = needsPlinth(scene) ? ON_THE_ALTAR : SPOTS[set];
  if (!focus || !spot) return null;
  return (
    <div
      className="centrepiece"
      style={standingAt(spot, HEADROOM)}
      role="img"
      aria-label={focus.label}
      data-spent={focus.spent ? '' : undefined}
    >
      <Actor
        of={focus.figureId ?? ''}
        art={focus.art}
        colour={IDOL_COLOUR}
        span={HEADROOM}
        light={palette.light}
        shadow={needsPlinth(scene) || set === 'rest' ? null : 0}
      />
    </div>
  );
}
