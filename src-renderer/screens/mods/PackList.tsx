import type { ReactNode } from 'react';
import type { PackView } from '../../../src-shared/channels/mods';
import { Art } from '../../ui';

import { sourceOf, standingOf } from './pack-words';

interface PackListProps {
  readonly packs: readonly PackView[];
  readonly selected: PackView | undefined;
  readonly onSelect: (pack: PackView) => void;
}

export function PackList({ packs, selected, onSelect }: PackListProps): ReactNode {
  return (
    <ol className="pack-list">
      {packs.map((pack) => {
        const { label, tone } = standingOf(pack);
        return (
          <li key={pack.key}>
            <button
              type="button"
              className="pack-row"
              data-status={pack.status}
              aria-current={pack === selected}
              data-autofocus={pack === selected || undefined}
              onClick={() => onSelect(pack)}
            >
              <Art art={pack.art} tone={pack.status === 'loaded' ? 'treasure' : tone} />
              <span className="pack-row__text">
                <span className="pack-row__name">{pack.name}</span>
                <span className="muted">{sourceOf(pack)}</span>
              </span>
              <span className="toned" data-tone={tone}>
                {label}
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
