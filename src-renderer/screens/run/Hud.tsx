import type { ReactNode } from 'react';
import type { HeroView, RunView } from '../../../src-shared/views/run';
import { t } from '../../../src-shared/words';
import { useGameView } from '../../game';
import { Emblem, Gold, Meter, Term } from '../../ui';
import { PauseMenu } from './PauseMenu';
import './hud.css';

const FULL_DREAD = 100;
const LOW_HEALTH = 0.3;

function outOf(value: number, max: number): string {
  return t('{value} of {max}', { value, max });
}

function Stamina({ hero: { stamina, maxStamina } }: { readonly hero: HeroView }): ReactNode {
  const notches = Array.from({ length: Math.min(maxStamina, 12) - 1 }, (_, index) => index + 1);
  return (
    <Term
      className="gauge gauge--stamina"
      explanation={t('Stamina. Some skills spend it, and some returns each turn of a fight.')}
    >
      <Emblem name="biceps" tone="shelter" />
      <Meter
        label={t('Stamina')}
        value={stamina}
        max={maxStamina}
        text={outOf(stamina, maxStamina)}
        tone="shelter"
        marks={notches}
      />
      <span aria-hidden>{stamina}</span>
    </Term>
  );
}

interface HudProps {
  readonly view: RunView;
  /** The Dread that the choice in focus would add. */
  readonly dreadAhead: number | undefined;
}

export function Hud({ view, dreadAhead }: HudProps): ReactNode {
  const { hero, dread } = view;
  const kind = useGameView()?.playtest ? t('Playtest') : t('Practice');
  const dreadText = `${dread.value} ${dread.name}`;
  const failing = hero.health <= hero.maxHealth * LOW_HEALTH;
  return (
    <header className="top-bar hud">
      <div className="top-bar__title">
        <h1 title={view.title}>{view.title}</h1>
        <span className="muted">
          {view.subtitle}
          {view.practiceSeed !== null && ` · ${kind}`}
        </span>
      </div>
      <div className="hud__gauges" data-region>
        <Term
          className={`gauge gauge--health ${failing ? 'gauge--failing' : ''}`}
          explanation={
            view.practiceSeed === null
              ? [t('Health. At 0 you die, and lose all that you carry.'), view.salvage]
                  .filter(Boolean)
                  .join('\n')
              : t('Health. At 0 you die, and the run ends.')
          }
        >
          <Emblem name="heart-beats" tone="danger" />
          <Meter
            label={t('Health')}
            value={hero.health}
            max={hero.maxHealth}
            text={outOf(hero.health, hero.maxHealth)}
            tone="danger"
          />
          <span aria-hidden>
            {hero.health} / {hero.maxHealth}
          </span>
        </Term>
        <Stamina hero={hero} />
        <Term className="gauge gauge--dread" explanation={dread.explanation}>
          <Emblem name="all-seeing-eye" tone="dread" />
          <Meter
            label={t('Dread')}
            value={dread.value}
            max={FULL_DREAD}
            text={dreadText}
            tone="dread"
            marks={dread.marks}
            forecast={dreadAhead}
            least={dread.least}
          />
          <span aria-hidden>{dreadText}</span>
          <span className="gauge__pay" aria-hidden>
            <Emblem name="cut-diamond" /> {dread.pay}
          </span>
        </Term>
        <Term
          className="gauge"
          explanation={t('Gold. It is yours only once you carry it out.\nScore: {score}', {
            score: hero.score,
          })}
        >
          <Emblem name="two-coins" tone="treasure" />
          <Gold amount={hero.gold} />
        </Term>
      </div>
      <PauseMenu view={view} />
    </header>
  );
}
