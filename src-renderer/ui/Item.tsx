import { useState, type ReactNode } from 'react';
import type { ItemView } from '../../src-shared/views/parts';
import type { EquipmentSlot } from '../../src-shared/vocabulary';
import { type Message, msg, t } from '../../src-shared/words';
import { Art, Emblem } from './Art';
import { OptionList } from './Choices';
import { Dialog } from './Dialog';
import { Tooltip } from './Tooltip';
import './item.css';

const RARITY_PIPS = { common: '', uncommon: '◆', rare: '◆◆', legendary: '◆◆◆' };

const RARITIES: Record<ItemView['rarity'], Message> = {
  common: msg('common'),
  uncommon: msg('uncommon'),
  rare: msg('rare'),
  legendary: msg('legendary'),
};

const KINDS: Record<ItemView['type'], Message<'rarity'>> = {
  weapon: msg('{rarity} weapon'),
  armor: msg('{rarity} armour'),
  trinket: msg('{rarity} trinket'),
  consumable: msg('{rarity} consumable'),
  lockpick: msg('{rarity} lockpick'),
  valuable: msg('{rarity} valuable'),
  key: msg('{rarity} key'),
};

/** All that there is to know of an item. It is built of spans, so that it may sit in a tooltip or a button. */
function ItemCard({ item }: { readonly item: ItemView }): ReactNode {
  return (
    <span className="item-card" data-rarity={item.rarity}>
      <Art art={item.art} className="item-card__art" />
      <span className="item-card__name">{item.name}</span>
      <span className="item-card__kind">
        {t(KINDS[item.type], { rarity: RARITIES[item.rarity] })} ·{' '}
        {item.value === null ? t('starting kit') : t('worth {value} gold', { value: item.value })}
      </span>
      <span className="item-card__body">
        {item.properties.map((property, index) => (
          <span key={index}>{property}</span>
        ))}
        {item.comparison.map(({ text, verdict }, index) => (
          <span key={index} className="toned" data-tone={verdict === 'better' ? 'shelter' : 'danger'}>
            <span role="img" aria-label={verdict === 'better' ? t('better') : t('worse')}>
              {verdict === 'better' ? '▲' : '▼'}
            </span>{' '}
            {text}
          </span>
        ))}
        <span className="item-card__description">{item.description}</span>
      </span>
    </span>
  );
}

interface ItemTileProps {
  readonly item: ItemView;
  /** A few characters under the emblem, such as a price. */
  readonly caption?: string;
}

/** An item's square. Hover or focus shows its card, and a click opens the card with its actions. */
export function ItemTile({ item, caption }: ItemTileProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => {
    setOpen(false);
  };
  const upgrade = item.comparison.length > 0 && item.comparison.every(({ verdict }) => verdict === 'better');
  return (
    <>
      <Tooltip content={!open && <ItemCard item={item} />}>
        <button
          type="button"
          className="tile"
          data-rarity={item.rarity}
          data-item={item.type}
          aria-label={caption ? `${item.name}, ${caption}` : item.name}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <Art art={item.art} className="tile__art" />
          <span
            className="tile__marks"
            data-pips={RARITY_PIPS[item.rarity]}
            data-upgrade={upgrade ? '▲' : ''}
          />
          {caption && <span className="tile__caption">{caption}</span>}
        </button>
      </Tooltip>
      {open && (
        <Dialog title={item.name} className="item-dialog" onClose={close}>
          <ItemCard item={item} />
          <OptionList options={item.actions} onTaken={close} />
        </Dialog>
      )}
    </>
  );
}

const NO_TRINKET = { emblem: 'ring', label: msg('No trinket') };
const BARE_SLOTS = {
  weapon: { emblem: 'broadsword', label: msg('No weapon') },
  armor: { emblem: 'breastplate', label: msg('No armour') },
  trinket: NO_TRINKET,
  trinket2: NO_TRINKET,
  trinket3: NO_TRINKET,
};

/** A place for an item. With a slot it says what belongs there. */
export function EmptyTile({ slot }: { readonly slot?: EquipmentSlot }): ReactNode {
  const bare = slot && BARE_SLOTS[slot];
  return (
    <span className="tile tile--empty" role={bare && 'img'} aria-label={bare && t(bare.label)}>
      {bare && <Emblem name={bare.emblem} className="tile__art" />}
    </span>
  );
}

interface ItemGridProps {
  readonly items: readonly ItemView[];
  /** The grid is filled up to this many with empty tiles. */
  readonly slots?: number;
}

export function ItemGrid({ items, slots = 0 }: ItemGridProps): ReactNode {
  return (
    <div className="tiles">
      {items.map((item) => (
        <ItemTile key={item.id} item={item} />
      ))}
      {Array.from({ length: Math.max(0, slots - items.length) }, (_, index) => (
        <EmptyTile key={index} />
      ))}
    </div>
  );
}
