import type { ReactNode } from 'react';
import type { DreadView } from '../../../../src-shared/views/run';
import type { Scene } from '../../../../src-shared/views/scene';
import { createDice } from '../../../scene/dice';
import { Emblem } from '../../../ui';
import './dread.css';

const EYES: Record<DreadView['tier'], number> = { calm: 0, uneasy: 1, shaken: 4, terrified: 8, breaking: 14 };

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
    width: `${dice.between(4.5, 9.75)}cqh`,
    rotate: `${dice.between(-14, 14)}deg`,
    animationDelay: `${-dice.between(0, 9)}s`,
  }));

  return (
    <div className="veil">
      {eyes.map((style, index) => (
        <span key={index} className="veil__eye" style={style}>
          <Emblem name={index % 3 === 0 ? 'sunken-eye' : 'semi-closed-eye'} />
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
