import type { CSSProperties } from 'react';
import { createDice } from '../../../scene/dice';

type Point = readonly [number, number];

export interface Shard {
  /** Its outline, in hundredths of the pane. */
  readonly points: string;
  readonly style: CSSProperties;
}

const SPOKES = 9;
const CENTRE = 50;

function shardOf(corners: readonly Point[], spin: number, force: number): Shard {
  const middle = (axis: 0 | 1): number =>
    corners.reduce((total, point) => total + point[axis], 0) / corners.length;
  const [x, y] = [middle(0), middle(1)];
  const reach = Math.hypot(x - CENTRE, y - CENTRE);
  return {
    points: corners.map((point) => point.join()).join(' '),
    style: {
      clipPath: `polygon(${corners.map((point) => `${point[0]}% ${point[1]}%`).join()})`,
      transformOrigin: `${x}% ${y}%`,
      '--x': (x - CENTRE) / reach,
      '--y': (y - CENTRE) / reach,
      '--spin': `${spin}deg`,
      '--force': force,
    },
  };
}

/** A round pane, struck in its middle: cracks run out from the blow, and one ring of cracks runs round it. */
export function breakPane(seed: string): Shard[] {
  const dice = createDice(seed);
  const spokes = Array.from({ length: SPOKES }, (_, index) => {
    const angle = ((index + dice.between(-0.3, 0.3)) / SPOKES) * 2 * Math.PI;
    const at = (radius: number): Point => [
      CENTRE + radius * Math.cos(angle),
      CENTRE + radius * Math.sin(angle),
    ];
    return { inner: at(dice.between(16, 33)), outer: at(CENTRE) };
  });
  return spokes.flatMap((spoke, index) => {
    const next = spokes[(index + 1) % SPOKES] ?? spoke;
    const pieces: Point[][] = [
      [[CENTRE, CENTRE], spoke.inner, next.inner],
      [spoke.inner, spoke.outer, next.outer, next.inner],
    ];
    return pieces.map((corners) => shardOf(corners, dice.between(-40, 40), dice.between(0.75, 1.3)));
  });
}
