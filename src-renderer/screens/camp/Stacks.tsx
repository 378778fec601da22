import type { ReactNode } from 'react';
import type { StackView } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { Emblem, Gold, ItemTile } from '../../ui';
import './stacks.css';

/** Items by name. A whole row opens its item's card. */
export function Stacks({ stacks }: { readonly stacks: readonly StackView[] }): ReactNode {
  return (
    <ul className="stacks">
      {stacks.map(({ item, count, price, inert }) => (
        <li
          key={item.id}
          className="stacks__row"
          data-rarity={item.rarity}
          data-spent={inert || count === 0 || undefined}
        >
          <ItemTile item={item} />
          <span className="stacks__text">
            <span className="stacks__name">
              {item.name}
              {count > 1 && <span className="muted"> ×{count}</span>}
            </span>
            <span className="muted">{count === 0 ? t('Sold out') : item.properties.join(' · ')}</span>
          </span>
          {price !== null && count > 0 && (
            <span className="stacks__price">
              <Emblem name="two-coins" tone="treasure" /> <Gold amount={price} />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
