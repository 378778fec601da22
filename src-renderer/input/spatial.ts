import type { InputAction } from '../../src-shared/preferences';

export type Heading = 'up' | 'down' | 'left' | 'right';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function isHeading(action: InputAction): action is Heading {
  return action === 'up' || action === 'down' || action === 'left' || action === 'right';
}

/** Turns a box so that the heading points right, which leaves one case to reason about. */
function facingRight({ left, top, right, bottom }: Box, heading: Heading): Box {
  switch (heading) {
    case 'right':
      return { left, top, right, bottom };
    case 'left':
      return { left: -right, top, right: -left, bottom };
    case 'down':
      return { left: top, top: left, right: bottom, bottom: right };
    case 'up':
      return { left: -bottom, top: left, right: -top, bottom: right };
  }
}

/** Straying sideways costs more than going far, so that a press stays in its row or column. */
function effort(from: Box, to: Box): number {
  const overlapAllowed = Math.min(from.right - from.left, to.right - to.left) / 4;
  const ahead = to.left - from.right;
  if (ahead < -overlapAllowed) return Infinity;
  const aside = Math.max(0, to.top - from.bottom + 1, from.top - to.bottom + 1);
  const misalignment = Math.abs(to.top - from.top);
  return Math.max(0, ahead) + aside * 6 + misalignment / 50;
}

export function nearestToward<Thing>(
  heading: Heading,
  from: Box,
  things: readonly Thing[],
  boxOf: (thing: Thing) => Box,
): Thing | undefined {
  const origin = facingRight(from, heading);
  let nearest: Thing | undefined;
  let least = Infinity;
  for (const thing of things) {
    const cost = effort(origin, facingRight(boxOf(thing), heading));
    if (cost < least) [nearest, least] = [thing, cost];
  }
  return nearest;
}
