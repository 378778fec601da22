import type { ReactNode } from 'react';
import type { RunEndView } from '../../../src-shared/views/run-end';
import { t } from '../../../src-shared/words';
import { useGameView } from '../../game';
import { Vista } from '../../scene/Vista';
import { Art, Choices, Emblem, ItemGrid, Panel } from '../../ui';
import { CopyButton } from '../../ui/CopyButton';
import { Reckoning } from './Reckoning';
import './end.css';

function Accounts({ view }: { readonly view: RunEndView }): ReactNode {
  const { haul, news } = view;
  return (
    <>
      <Panel title={haul.heading} className="end__haul" tabIndex={0}>
        <p className="end__gold">
          <Emblem name="two-coins" tone="treasure" /> {t('{gold} gold', { gold: haul.gold })}
        </p>
        {haul.items.length > 0 && <ItemGrid items={haul.items} />}
        {news.map((line) => (
          <p key={line} className="end__news">
            <Emblem name="laurel-crown" /> {line}
          </p>
        ))}
      </Panel>
      <Reckoning floors={view.reckoning} />
    </>
  );
}

export function RunEndScreen({ view }: { readonly view: RunEndView }): ReactNode {
  const { figures } = view;
  const home = useGameView()?.home;
  const survived = view.outcome === 'extracted' || view.outcome === 'won';
  return (
    <div className="screen">
      <Vista name={survived ? 'dawn' : 'grave'} imageId={home?.backdropId} />
      <main className="screen__main end" data-outcome={survived ? 'survived' : 'lost'}>
        <div className="end__verdict">
          <Art art={view.art} tone={survived ? 'treasure' : 'danger'} />
          <h1>{view.headline}</h1>
          <p>{view.summary}</p>
        </div>
        <dl className="end__figures plate">
          {figures.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
          <div>
            <dt>{t('Seed')}</dt>
            <dd>
              <span className="selectable" translate="no">
                {view.seed}
              </span>{' '}
              <CopyButton text={view.seed} what="seed" />
            </dd>
          </div>
        </dl>
        <div className="end__accounts">
          <Accounts view={view} />
        </div>
        <Choices choices={view.choices} />
      </main>
    </div>
  );
}
