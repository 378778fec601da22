import type { CSSProperties, ReactNode } from 'react';
import type { FoeView } from '../../../../src-shared/views/foe';
import type { Tone } from '../../../../src-shared/views/parts';
import { type Message, msg } from '../../../../src-shared/words';
import { Figure } from './Figure';

/** `size` is in scene units. */
export const RANKS: Record<FoeView['rank'], { size: number; tone: Tone; title?: Message }> = {
  basic: { size: 320, tone: 'plain' },
  elite: { size: 355, tone: 'treasure', title: msg('Elite') },
  boss: { size: 385, tone: 'danger', title: msg('Boss') },
  watcher: { size: 400, tone: 'dread' },
};

/** Where a foe stands in its row, for the stylesheet: how many places it is from the middle, and of how many. */
export function placeInRow(foe: FoeView, foes: readonly FoeView[]): CSSProperties {
  return { '--place': foes.indexOf(foe) - (foes.length - 1) / 2, '--foes': foes.length };
}

interface FoeFigureProps {
  readonly foe: FoeView;
  /** The row that it stands in. */
  readonly foes: readonly FoeView[];
}

export function FoeFigure({ foe, foes }: FoeFigureProps): ReactNode {
  const { size, tone } = RANKS[foe.rank];
  return (
    <div
      className="foe-figure"
      style={{ ...placeInRow(foe, foes), '--stature': size }}
      data-foe={foe.number}
      data-among-others={foes.length > 1 ? '' : undefined}
      data-tone={tone}
      data-rank={foe.rank}
    >
      <div className="foe-figure__body">
        <Figure art={foe.art} />
      </div>
    </div>
  );
}
