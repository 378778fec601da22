import type { ReactNode } from 'react';
import type { HeroView } from '../../../src-shared/views/run';
import { Emblem, EmptyTile, Glyph, ItemGrid, ItemTile, Panel, Term } from '../../ui';

const SLOTS = [
  { slot: 'weapon', emblem: 'broadsword', empty: 'No weapon' },
  { slot: 'armor', emblem: 'breastplate', empty: 'No armour' },
  { slot: 'trinket', emblem: 'ring', empty: 'No trinket' },
] as const;

export function Bag({ hero }: { readonly hero: HeroView }): ReactNode {
  const { bag, bagSize, equipment, keys } = hero;
  const [least, most] = hero.damage;
  const damage = least === most ? least : `${least}–${most}`;
  const figures = (
    <>
      <Term className="side__figure" explanation="Damage. What a strike deals, before the monster's armour.">
        <Emblem name="broadsword" /> <span className="visually-hidden">Damage</span> {damage}
      </Term>
      <Term className="side__figure" explanation="Armour. It is taken off each hit that you suffer.">
        <Emblem name="shield" /> <span className="visually-hidden">Armour</span> {hero.armor}
      </Term>
    </>
  );
  const count = (
    <>
      {bag.length} / {bagSize} <Glyph action="bag" />
    </>
  );
  return (
    <>
      <Panel
        title="Worn"
        variant="bare"
        className="side__worn"
        aside={figures}
        data-action={bag.length + keys.length === 0 ? 'bag' : undefined}
      >
        <div className="tiles">
          {SLOTS.map(({ slot, emblem, empty }) => {
            const item = equipment[slot];
            return item ? (
              <ItemTile key={item.id} item={item} />
            ) : (
              <EmptyTile key={slot} emblem={emblem} label={empty} />
            );
          })}
        </div>
      </Panel>
      <Panel title="Bag" variant="bare" className="side__bag" aside={count} data-action="bag">
        <ItemGrid items={bag} slots={Math.min(bagSize, Math.max(8, bag.length))} />
        {keys.length > 0 && (
          <div className="side__keys" role="group" aria-label="Keys">
            <span className="muted" aria-hidden>
              Keys
            </span>
            <ItemGrid items={keys} />
          </div>
        )}
      </Panel>
    </>
  );
}
