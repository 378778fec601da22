import type { ReactNode } from 'react';
import type { DreadView } from '../../../../src-shared/views/run';
import type { Scene } from '../../../../src-shared/views/scene';
import { createDice } from '../../../scene/dice';
import './dread.css';

const EYES: Record<DreadView['tier'], number> = { calm: 0, uneasy: 1, shaken: 4, terrified: 8, breaking: 14 };

/** Pairs of eyes: slanted, staring and half shut. */
const SHAPES = [
  'M-42-11Q-22-10-10 4Q-34 12-42-11M42-11Q22-10 10 4Q34 12 42-11',
  'M-38 0Q-26-16-12 0Q-26 11-38 0M38 0Q26-16 12 0Q26 11 38 0',
  'M-40-4L-11 0Q-28 10-40-4M40-4L11 0Q28 10 40-4',
];

/** Dread as it is felt. It is drawn from the tier and the room alone, so it says nothing of which door lies. */
export function DreadVeil({
  tier,
  scene,
}: {
  readonly tier: DreadView['tier'];
  readonly scene: Scene;
}): ReactNode {
  const dice = createDice(`${scene.key}/eyes`);
  const eyes = Array.from({ length: EYES[tier] }, (_, index) => ({
    [index % 2 === 0 ? 'left' : 'right']: `${dice.between(1, index < 6 ? 11 : 30)}%`,
    top: `${index < 6 ? 5 + Math.floor(index / 2) * 19 + dice.between(0, 9) : dice.between(1, 14)}%`,
    width: `${dice.between(8, 15)}cqh`,
    rotate: `${dice.between(-14, 14)}deg`,
    animationDelay: `${-dice.between(0, 9)}s`,
  }));

  return (
    <div className="veil">
      {eyes.map((style, index) => (
        <span key={index} className="veil__eye" style={style}>
          <svg viewBox="-50 -20 100 40" aria-hidden>
            <path d={SHAPES[index % SHAPES.length]} />
            <path className="veil__pupils" d="M-25-9q3 8 0 15q-3-7 0-15M25-9q3 8 0 15q-3-7 0-15" />
          </svg>
        </span>
      ))}
      {scene.whispers.map((whisper, index) => (
        <p key={index} className="veil__whisper">
          {whisper}
        </p>
      ))}
    </div>
  );
}
