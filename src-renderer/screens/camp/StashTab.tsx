import type { ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { Choices, EmptyTile, ItemGrid, ItemTile, Panel } from '../../ui';
import { Nothing } from './Nothing';
import { Stacks } from './Stacks';

export function StashTab({ view: { stash, loadout } }: { readonly view: CampView }): ReactNode {
  return (
    <div className="camp-spread">
      <Panel title={t('Stash')} aside={t('Safe, whatever happens below')}>
        {stash.length > 0 ? (
          <Stacks stacks={stash} />
        ) : (
          <Nothing emblem="open-chest">{t('What you carry out of a dungeon alive is kept here.')}</Nothing>
        )}
      </Panel>
      <Panel title={t('Loadout')} aside={t('For your next run')} className="camp-loadout">
        <h3>{t('Worn')}</h3>
        <div className="tiles">
          {loadout.worn.map(({ slot, item }) =>
            item ? <ItemTile key={slot} item={item} /> : <EmptyTile key={slot} slot={slot} />,
          )}
        </div>
        <h3>{t('Bag, {count} of {size}', { count: loadout.bag.length, size: loadout.bagSize })}</h3>
        <ItemGrid items={loadout.bag} slots={loadout.bagSize} />
        {loadout.favours.length > 0 && <Choices choices={loadout.favours} />}
        <p role="status" className="toned" data-tone={loadout.atRisk === null ? 'muted' : 'danger'}>
          {loadout.atRisk ??
            t('The starting kit is free, and always here. Anything else you pack is lost if you die.')}
        </p>
        <p aria-live="polite" className="toned" data-tone="dread">
          {loadout.wager}
        </p>
      </Panel>
    </div>
  );
}
