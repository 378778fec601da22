import { useState, type ReactNode } from 'react';
import type { CampView, HeroCard } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { Actor } from '../../figures/Actor';
import { send } from '../../game';
import { Badges, ChoiceButton, Emblem, ItemGrid } from '../../ui';
import './set-out.css';
import './heroes.css';

function HeroPlate({ hero }: { readonly hero: HeroCard }): ReactNode {
  const { id, name, description, art, holding, nature, skills, kit, locked } = hero;
  return (
    <section className="hero-plate plate" aria-label={t('About {name}', { name })} tabIndex={0}>
      <div className="hero-plate__head">
        <div className="hero-plate__figure">
          <Actor key={id} of={id} holding={holding} art={art} shadow={null} />
        </div>
        <div>
          <h2>{name}</h2>
          <p className="muted">{description}</p>
          <p>{nature}</p>
        </div>
      </div>
      <Badges label={t('Skills')} badges={skills} />
      <div role="group" aria-label={t('Starting kit')}>
        <ItemGrid items={kit} />
      </div>
      {locked !== null && (
        <p className="gateway__terms muted">
          <Emblem name="padlock" />
          {locked}
        </p>
      )}
    </section>
  );
}

export function HeroesTab({ view: { heroes } }: { readonly view: CampView }): ReactNode {
  const [regardedId, setRegardedId] = useState<string | null>(null);
  const regarded = heroes.find(({ id }) => id === regardedId) ?? heroes.find(({ isChosen }) => isChosen);
  const chosen = heroes.find(({ isChosen }) => isChosen);
  return (
    <div className="camp-spread heroes">
      <ul className="set-out__roads" aria-label={t('Heroes')}>
        {heroes.map(({ id, name, art, health, locked, isChosen }, index) => {
          const regard = (): void => setRegardedId(id);
          const detail = isChosen
            ? t('Chosen · {health} health', { health })
            : t('{health} health', { health });
          return (
            <li key={id} onFocus={regard} onPointerMove={regard} aria-current={isChosen}>
              <ChoiceButton
                index={index}
                face={{
                  id,
                  label: name,
                  detail,
                  art,
                  tone: isChosen ? 'treasure' : 'plain',
                  unavailable: locked,
                }}
                onChoose={() => {
                  regard();
                  send({ type: 'chooseHero', heroId: id });
                }}
              />
            </li>
          );
        })}
      </ul>
      {regarded && <HeroPlate hero={regarded} />}
      <p className="visually-hidden" role="status">
        {chosen && t('{hero} will set out.', { hero: chosen.name })}
      </p>
    </div>
  );
}
