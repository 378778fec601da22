import type { ReactNode } from 'react';
import type { FoeView, Intent } from '../../../../src-shared/views/foe';
import type { Tone } from '../../../../src-shared/views/parts';
import { Art, Badges, Emblem, Meter, Term } from '../../../ui';
import type { Aim } from '../aim';
import { RANKS } from './FoeFigure';
import './foe.css';
import './foe-row.css';

const INTENT_TONES: Record<Intent['kind'], Tone> = {
  attack: 'danger',
  windUp: 'treasure',
  defend: 'mystery',
  other: 'dread',
  stunned: 'shelter',
};

const HEALTH_EXPLANATION =
  "Its health as it seems to you. Dread blurs that figure, but never the bestiary's.";

interface FoeProps {
  readonly foe: FoeView;
}

function Name({ foe }: FoeProps): ReactNode {
  const { tone, title } = RANKS[foe.rank];
  return (
    <>
      {foe.name}{' '}
      {title && (
        <span className="foe__rank toned" data-tone={tone}>
          {title}
        </span>
      )}
    </>
  );
}

function HealthMeter({ foe: { name, health } }: FoeProps): ReactNode {
  const tone = health.rough ? 'dread' : 'danger';
  return <Meter label={`Health of ${name}`} value={health.fraction} max={1} text={health.text} tone={tone} />;
}

function HealthText({ foe: { health } }: FoeProps): ReactNode {
  return <span data-rough={health.rough ? '' : undefined}>{health.text}</span>;
}

/** `children` says whose move it is, where that is in doubt. */
function NextMove({
  foe: { intent, turn },
  children,
}: FoeProps & { readonly children?: ReactNode }): ReactNode {
  return (
    <div className="foe__intent" aria-live="polite" aria-atomic data-tone={INTENT_TONES[intent.kind]}>
      {children}
      <Term
        className="intent"
        explanation="What it will do once you have acted. When your Dread is high, this can be false."
      >
        <Art art={intent.art} className="toned" />
        <span key={turn} className="intent__text">
          <span className="intent__when">Next</span> <span className="intent__name">{intent.name}</span>{' '}
          <span className="intent__detail">{intent.detail}</span>
        </span>
      </Term>
    </div>
  );
}

function LoneFoe({ foe }: FoeProps): ReactNode {
  return (
    <section className="foe" aria-label="Monster">
      <div className="foe__plate">
        <h2>
          <Name foe={foe} />
        </h2>
        <HealthMeter foe={foe} />
        <Term className="foe__health" explanation={HEALTH_EXPLANATION}>
          <HealthText foe={foe} /> · {foe.lore}
        </Term>
      </div>
      <div className="foe__traits">
        <Badges label={`On ${foe.name}`} badges={foe.badges} />
      </div>
      <NextMove foe={foe} />
    </section>
  );
}

/** A click anywhere on its column aims at it. Keys and screen readers have the button that is its name. */
function FoeInRow({ foe, aim }: FoeProps & { readonly aim: Aim }): ReactNode {
  const isAimedAt = foe === aim.foe;
  const title = `${foe.number}, ${foe.name}`;
  return (
    <section
      className="foe-column"
      aria-label={`Monster ${title}`}
      data-aimed={isAimedAt ? '' : undefined}
      onClick={() => aim.turnTo(foe)}
    >
      <span className="foe-column__figure">{isAimedAt && <Emblem name="crosshair" />}</span>
      <div className="foe-column__card">
        <h2>
          <button type="button" className="foe-column__name" aria-pressed={isAimedAt}>
            <span className="visually-hidden">Aim at</span>{' '}
            <span className="foe-column__number">{foe.number}</span> <Name foe={foe} />
          </button>
        </h2>
        <div className="foe-column__health">
          <HealthMeter foe={foe} />
          <Term className="foe__health" explanation={`${HEALTH_EXPLANATION} ${foe.lore}`}>
            <HealthText foe={foe} />
          </Term>
        </div>
        <NextMove foe={foe}>
          <span className="visually-hidden">{title}: </span>
        </NextMove>
        <Badges label={`On ${title}`} badges={foe.badges} />
      </div>
    </section>
  );
}

/** What the player is told of each monster: its name and health, and what it means to do next. */
export function Foes({ foes, aim }: { readonly foes: readonly FoeView[]; readonly aim: Aim }): ReactNode {
  if (foes.length === 1) return <LoneFoe foe={aim.foe} />;
  return (
    <div className="foe-row">
      {foes.map((foe) => (
        <FoeInRow key={foe.id} foe={foe} aim={aim} />
      ))}
    </div>
  );
}
