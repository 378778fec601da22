import type { ReactNode } from 'react';
import type { FoeView, Intent } from '../../../../src-shared/views/foe';
import type { Tone } from '../../../../src-shared/views/parts';
import { CENTRE, FLOOR_LINE, standingAt } from '../../../scene/geometry';
import { Art, Badges, Meter, Term } from '../../../ui';
import { Figure } from './Figure';
import './foe.css';

const RANKS: Record<FoeView['rank'], { size: number; tone: Tone; title: string }> = {
  basic: { size: 320, tone: 'plain', title: '' },
  elite: { size: 355, tone: 'treasure', title: 'Elite' },
  boss: { size: 385, tone: 'danger', title: 'Boss' },
  watcher: { size: 400, tone: 'dread', title: '' },
};

const INTENT_TONES: Record<Intent['kind'], Tone> = {
  attack: 'danger',
  windUp: 'treasure',
  defend: 'mystery',
  other: 'dread',
  stunned: 'shelter',
};

export function FoeFigure({ foe }: { readonly foe: FoeView }): ReactNode {
  const { size, tone } = RANKS[foe.rank];
  return (
    <div
      className="foe-figure"
      style={standingAt({ x: CENTRE, y: FLOOR_LINE + 95, size })}
      data-tone={tone}
      data-rank={foe.rank}
    >
      <div className="foe-figure__body">
        <Figure art={foe.art} />
      </div>
    </div>
  );
}

/** What the player is told of the monster: its name and health, and what it means to do next. */
export function Foe({ foe }: { readonly foe: FoeView }): ReactNode {
  const { health, intent } = foe;
  const { tone, title } = RANKS[foe.rank];
  return (
    <section className="foe" aria-label="Monster">
      <div className="foe__plate">
        <h2>
          {foe.name}{' '}
          {title && (
            <span className="foe__rank toned" data-tone={tone}>
              {title}
            </span>
          )}
        </h2>
        <Meter
          label={`Health of ${foe.name}`}
          value={health.fraction}
          max={1}
          text={health.text}
          tone={health.rough ? 'dread' : 'danger'}
        />
        <Term
          className="foe__health"
          explanation="Its health as it seems to you. Dread blurs that figure, but never the bestiary's."
        >
          <span data-rough={health.rough ? '' : undefined}>{health.text}</span> · {foe.lore}
        </Term>
      </div>
      <div className="foe__traits">
        <Badges label={`On ${foe.name}`} badges={foe.badges} />
      </div>
      <div className="foe__intent" aria-live="polite" aria-atomic data-tone={INTENT_TONES[intent.kind]}>
        <Term
          className="intent"
          explanation="What it will do once you have acted. When your Dread is high, this can be false."
        >
          <Art art={intent.art} className="toned" />
          <span key={foe.turn} className="intent__text">
            <span className="intent__when">Next</span> <span className="intent__name">{intent.name}</span>{' '}
            <span>{intent.detail}</span>
          </span>
        </Term>
      </div>
    </section>
  );
}
