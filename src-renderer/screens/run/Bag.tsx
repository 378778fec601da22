import type { ReactNode } from 'react';
import type { HeroView } from '../../../src-shared/views/run';
import { EQUIPMENT_SLOTS } from '../../../src-shared/vocabulary';
import { t } from '../../../src-shared/words';
import { Art, Emblem, EmptyTile, Glyph, ItemGrid, ItemTile, Panel, Term } from '../../ui';

function Skills({ hero: { skills, mostSkills } }: { readonly hero: HeroView }): ReactNode {
  const label = t('Skills, {count} of {most}', { count: skills.length, most: mostSkills });
  return (
    <div className="side__skills" role="group" aria-label={label}>
      <div className="tiles">
        {skills.map(({ id, label: name, explanation, art }) => (
          <Term key={id} className="tile" explanation={t('{name}: {explanation}', { name, explanation })}>
            <Art art={art} className="tile__art" />
            <span className="visually-hidden">{name}</span>
          </Term>
        ))}
        {Array.from({ length: Math.max(0, mostSkills - skills.length) }, (_, index) => (
          <EmptyTile key={index} />
        ))}
      </div>
    </div>
  );
}

export function Bag({ hero }: { readonly hero: HeroView }): ReactNode {
  const { bag, bagSize, equipment, keys } = hero;
  const [least, most] = hero.damage;
  const damage = least === most ? least : `${least}–${most}`;
  const figures = (
    <>
      <Term
        className="side__figure"
        explanation={t("Damage. What a strike deals, before the monster's armour.")}
      >
        <Emblem name="broadsword" /> <span className="visually-hidden">{t('Damage')}</span> {damage}
      </Term>
      <Term className="side__figure" explanation={t('Armour. It is taken off each hit that you suffer.')}>
        <Emblem name="shield" /> <span className="visually-hidden">{t('Armour')}</span> {hero.armor}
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
        title={t('Worn')}
        variant="bare"
        className="side__worn"
        aside={figures}
        data-action={bag.length + keys.length === 0 ? 'bag' : undefined}
      >
        <div className="tiles">
          {EQUIPMENT_SLOTS.map((slot) => {
            const item = equipment[slot];
            return item ? <ItemTile key={item.id} item={item} /> : <EmptyTile key={slot} slot={slot} />;
          })}
        </div>
        <Skills hero={hero} />
      </Panel>
      <Panel title={t('Bag')} variant="bare" className="side__bag" aside={count} data-action="bag">
        <ItemGrid items={bag} slots={Math.min(bagSize, Math.max(8, bag.length))} />
        {keys.length > 0 && (
          <div className="side__keys" role="group" aria-label={t('Keys')}>
            <span className="muted" aria-hidden>
              {t('Keys')}
            </span>
            <ItemGrid items={keys} />
          </div>
        )}
      </Panel>
    </>
  );
}
