import { useState, type ReactNode } from 'react';
import type { ItemView } from '../../src-shared/views/parts';
import { Art, Emblem } from './Art';
import { OptionList } from './Choices';
import { Dialog } from './Dialog';
import { Tooltip } from './Tooltip';
import './item.css';

const RARITY_PIPS = { common: '', uncommon: '◆', rare: '◆◆', legendary: '◆◆◆' };

/** All that there is to know of an item. It is built of spans, so that it may sit in a tooltip or a button. */
function ItemCard({ item }: { readonly item: ItemView }): ReactNode {
  return (
    <span className="item-card" data-rarity={item.rarity}>
      <Art art={item.art} className="item-card__art" />
      <span className="item-card__name">{item.name}</span>
      <span className="item-card__kind">
        {item.rarity} {item.type === 'armor' ? 'armour' : item.type} ·{' '}
        {item.value === null ? 'starting kit' : `worth ${item.value} gold`}
      </span>
      <span className="item-card__body">
        {item.properties.map((property, index) => (
          <span key={index}>{property}</span>
        ))}
        {item.comparison.map(({ text, verdict }, index) => (
          <span key={index} className="toned" data-tone={verdict === 'better' ? 'shelter' : 'danger'}>
            <span role="img" aria-label={verdict}>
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

/** A place for an item. With an emblem and a label it says what belongs there. */
export function EmptyTile({
  emblem,
  label,
}: {
  readonly emblem?: string;
  readonly label?: string;
}): ReactNode {
  return (
    <span className="tile tile--empty" role={label && 'img'} aria-label={label}>
      {emblem && <Emblem name={emblem} className="tile__art" />}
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
