import type { ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import { EmptyTile, ItemGrid, ItemTile, Panel } from '../../ui';
import { Nothing } from './Nothing';
import { Stacks } from './Stacks';

const BARE_SLOTS = {
  weapon: { emblem: 'broadsword', label: 'No weapon' },
  armor: { emblem: 'breastplate', label: 'No armour' },
  trinket: { emblem: 'ring', label: 'No trinket' },
};

export function StashTab({ view: { stash, loadout } }: { readonly view: CampView }): ReactNode {
  return (
    <div className="camp-spread">
      <Panel title="Stash" aside="Safe, whatever happens below">
        {stash.length > 0 ? (
          <Stacks stacks={stash} />
        ) : (
          <Nothing emblem="open-chest">What you carry out of a dungeon alive is kept here.</Nothing>
        )}
      </Panel>
      <Panel title="Loadout" aside="For your next run" className="camp-loadout">
        <h3>Worn</h3>
        <div className="tiles">
          {loadout.worn.map(({ slot, item }) =>
            item ? <ItemTile key={slot} item={item} /> : <EmptyTile key={slot} {...BARE_SLOTS[slot]} />,
          )}
        </div>
        <h3>
          Bag, {loadout.bag.length} of {loadout.bagSize}
        </h3>
        <ItemGrid items={loadout.bag} slots={loadout.bagSize} />
        <p role="status" className="toned" data-tone={loadout.atRisk === null ? 'muted' : 'danger'}>
          {loadout.atRisk ??
            'The starting kit is free, and always here. Anything else you pack is lost if you die.'}
        </p>
      </Panel>
    </div>
  );
}
