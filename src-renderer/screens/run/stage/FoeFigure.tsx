import type { CSSProperties, ReactNode } from 'react';
import type { FoeView } from '../../../../src-shared/views/foe';
import type { Tone } from '../../../../src-shared/views/parts';
import type { Pose } from '../../../../src-shared/vocabulary';
import { type Message, msg } from '../../../../src-shared/words';
import { Actor } from '../../../figures/Actor';
import './cast.css';
import './shade.css';

/** `stature` and `colour` are for a monster that has no figure. */
export const RANKS: Record<
  FoeView['rank'],
  { stature: number; colour: string; tone: Tone; title?: Message }
> = {
  basic: { stature: 1, colour: '#9c8c72', tone: 'plain' },
  elite: { stature: 1.2, colour: '#a8884a', tone: 'treasure', title: msg('Elite') },
  boss: { stature: 1.45, colour: '#8c3a34', tone: 'danger', title: msg('Boss') },
  watcher: { stature: 1.45, colour: '#6f5a9c', tone: 'dread' },
};

/** Where a foe stands in its row, for the stylesheet: its place from the left, and of how many. */
export function placeInRow(foe: FoeView, foes: readonly FoeView[]): CSSProperties {
  return { '--place': foes.indexOf(foe), '--foes': foes.length };
}

/** The stage's height in a figure's units. Cards take room from a row, so there it is seen from closer. */
export function spanOf(foes: readonly FoeView[]): number {
  return foes.length > 1 ? 290 : 440;
}

interface FoeFigureProps {
  readonly foe: FoeView;
  /** The row that it stands in. */
  readonly foes: readonly FoeView[];
  readonly light: string;
  /** In place of its stance. */
  readonly pose?: Pose;
}

export function FoeFigure({ foe, foes, light, pose }: FoeFigureProps): ReactNode {
  const { stature, colour } = RANKS[foe.rank];
  const lean = (foes.indexOf(foe) + 0.5) / foes.length - 0.2;
  return (
    <div
      className="foe-figure"
      style={placeInRow(foe, foes)}
      data-foe={foe.number}
      data-shade={foe.guise ? '' : undefined}
      data-among-others={foes.length > 1 ? '' : undefined}
    >
      <Actor
        of={foe.guise?.heroId ?? foe.templateId}
        holding={foe.guise?.holding}
        art={foe.guise?.art ?? foe.art}
        colour={colour}
        stature={stature}
        part="foe"
        pose={pose ?? foe.stance}
        span={spanOf(foes)}
        light={light}
        shadow={foe.castsShadow ? lean : null}
      />
    </div>
  );
}
