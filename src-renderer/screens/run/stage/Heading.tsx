import type { ReactNode } from 'react';
import { isCompassPoint } from '../../../../src-shared/compass';
import { COMPASS_POINTS, type Direction } from '../../../../src-shared/vocabulary';

const NEEDLE = 'M0 6V-6M-4-2 0-6 4-2';
const SHAPES = {
  up: 'M-6 6H-2V2H2V-2H6M-6 0 0-6M-4-6H0V-2',
  down: 'M-6-2H-2V2H2V6H6M0-6 6 0M6-4V0H2',
  in: 'M1-6H6V6H1M-7 0H2M-1-3 2 0-1 3',
  out: 'M-1-6H-6V6H-1M-2 0H7M4-3 7 0 4 3',
};

/** The way that a door leads: a needle that points as on the map, a stair, or a threshold. */
export function Heading({ direction }: { readonly direction: Direction }): ReactNode {
  return (
    <svg className="doorway__heading" viewBox="-9 -9 18 18">
      {isCompassPoint(direction) ? (
        <path d={NEEDLE} transform={`rotate(${COMPASS_POINTS.indexOf(direction) * 45})`} />
      ) : (
        <path d={SHAPES[direction]} />
      )}
    </svg>
  );
}
