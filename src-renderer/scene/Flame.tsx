import type { ReactNode } from 'react';
import { standingAt, type Spot } from './geometry';

const SPARKS = [0, 1, 2];

/** A living flame over a painted torch. Its place sets its rhythm, so that no two flicker together. */
export function Flame({ spot }: { readonly spot: Spot }): ReactNode {
  return (
    <span
      className="flame"
      style={{ ...standingAt(spot, spot.size * 1.4), animationDelay: `${-spot.x * 2}ms` }}
    >
      <svg viewBox="0 0 100 140" aria-hidden>
        <path
          className="flame__outer"
          d="M50 140C18 140 8 112 16 88c4 8 8 11 11 12C20 62 52 44 48 0c26 28 20 54 27 76 4-4 7-10 7-18 18 34 14 82-32 82z"
        />
        <path
          className="flame__inner"
          d="M50 138c-20 0-24-20-17-36 5-12 18-24 18-48 12 18 11 30 16 44 7 18 5 40-17 40z"
        />
      </svg>
      {SPARKS.map((spark) => (
        <i key={spark} />
      ))}
    </span>
  );
}
