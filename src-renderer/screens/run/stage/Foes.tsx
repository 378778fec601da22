import type { ReactNode } from 'react';
import type { FoeView, Intent } from '../../../../src-shared/views/foe';
import type { Tone } from '../../../../src-shared/views/parts';
import { msg, t } from '../../../../src-shared/words';
import { Art, Badges, Meter, Term } from '../../../ui';
import type { Aim } from '../aim';
import { Rich } from '../../../ui/Rich';
import { RANKS } from './FoeFigure';
import './foe.css';
import './foe-row.css';
import '../calls/evidence.css';

const INTENT_TONES: Record<Intent['kind'], Tone> = {
  attack: 'danger',
  windUp: 'treasure',
  defend: 'mystery',
  other: 'dread',
  stunned: 'shelter',
};

const HEALTH_EXPLANATION = msg('Its health. Dread blurs it to a range, but the truth is always within that.');

const EVIDENCE_EXPLANATION = msg(
  'How it stands is always true, and a false move never fits it. Only a phantom casts no shadow.',
);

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
          {t(title)}
        </span>
      )}
    </>
  );
}

function HealthMeter({ foe: { name, health } }: FoeProps): ReactNode {
  const tone = health.rough ? 'dread' : 'danger';
  return (
    <Meter
      label={t('Health of {name}', { name })}
      value={health.fraction}
      max={1}
      text={health.text}
      tone={tone}
    />
  );
}

function HealthText({ foe: { health } }: FoeProps): ReactNode {
  return <span data-rough={health.rough ? '' : undefined}>{health.text}</span>;
}

/** `children` says whose move it is, where that is in doubt. */
function NextMove({
  foe: { intent, turn, description },
  children,
}: FoeProps & { readonly children?: ReactNode }): ReactNode {
  return (
    <div className="foe__intent" aria-live="polite" aria-atomic data-tone={INTENT_TONES[intent.kind]}>
      {children}
      <Term
        className="intent"
        explanation={t('What it will do once you have acted. When your Dread is high, this can be false.')}
      >
        <Art art={intent.art} className="toned" />
        <span key={turn} className="intent__text">
          <span className="intent__when">{t(msg('Next', "before a monster's next move"))}</span>{' '}
          <span className="intent__name">{intent.name}</span>{' '}
          {intent.sort && <span className="intent__sort">{t('({sort})', { sort: intent.sort })}</span>}{' '}
          <span className="intent__detail">{intent.detail}</span>
        </span>
      </Term>{' '}
      {description && (
        <Term className="foe__description" explanation={t(EVIDENCE_EXPLANATION)}>
          {description}
        </Term>
      )}
    </div>
  );
}

function LoneFoe({ foe }: FoeProps): ReactNode {
  return (
    <section className="foe" aria-label={t('Monster')}>
      <div className="foe__plate">
        <h2>
          <Name foe={foe} />
        </h2>
        <HealthMeter foe={foe} />
        <Term className="foe__health" explanation={t(HEALTH_EXPLANATION)}>
          <HealthText foe={foe} /> · {foe.lore}
        </Term>
      </div>
      <div className="foe__traits">
        <Badges label={t('On {name}', { name: foe.name })} badges={foe.badges} />
      </div>
      <NextMove foe={foe} />
      {foe.pattern && (
        <Term className="foe__pattern" explanation={t('Its pattern, from your bestiary.')}>
          {foe.pattern}
        </Term>
      )}
    </section>
  );
}

/** A click anywhere on its column aims at it. Keys and screen readers have the button that is its name. */
function FoeInRow({ foe, aim }: FoeProps & { readonly aim: Aim }): ReactNode {
  const isAimedAt = foe === aim.foe;
  const { number, name } = foe;
  const title = t('{number}, {name}', { number, name });
  return (
    <section
      className="foe-column"
      aria-label={t('Monster {number}, {name}', { number, name })}
      data-aimed={isAimedAt ? '' : undefined}
      onClick={() => aim.turnTo(foe)}
    >
      <div className="foe-column__card">
        <h2>
          <button type="button" className="foe-column__name" aria-pressed={isAimedAt}>
            <Rich
              message={msg('<spoken>Aim at</spoken> <badge>{number}</badge> {name}')}
              values={{ number, name: <Name foe={foe} /> }}
              tags={{
                spoken: <span className="visually-hidden" />,
                badge: <span className="foe-column__number" />,
              }}
            />
          </button>
        </h2>
        <div className="foe-column__health">
          <HealthMeter foe={foe} />
          <Term className="foe__health" explanation={`${t(HEALTH_EXPLANATION)} ${foe.lore}`}>
            <HealthText foe={foe} />
          </Term>
        </div>
        <NextMove foe={foe}>
          <span className="visually-hidden">{title}: </span>
        </NextMove>
        {foe.pattern && (
          <Term className="foe__pattern" explanation={foe.pattern}>
            {t('Pattern')}
          </Term>
        )}
        <Badges label={t('On {name}', { name: title })} badges={foe.badges} />
      </div>
    </section>
  );
}

/** What the player is told of each monster: its name and health, and what it means to do next. */
export function Foes({ foes, aim }: { readonly foes: readonly FoeView[]; readonly aim: Aim }): ReactNode {
  if (foes.length === 1) return <LoneFoe foe={aim.foe} />;
  return (
    <div className="foe-row" style={{ '--foes': foes.length }}>
      {foes.map((foe) => (
        <FoeInRow key={foe.id} foe={foe} aim={aim} />
      ))}
    </div>
  );
}
