import { type ReactNode, useState } from 'react';
import type { Piece, Shelf } from '../../../../../src-shared/channels/dungeon-plan';
import { t } from '../../../../../src-shared/words';
import { createStore } from '../../../../state/store';
import { Art, Panel, Tooltip } from '../../../../ui';
import { matching } from '../search';
import { SearchBox } from '../SearchBox';
import { focusPart } from './focus';

/** A drag's own data cannot be read until the drop. */
export const draggedPiece = createStore<Piece | null>(null);

interface PaletteProps {
  readonly shelves: readonly Shelf[];
  readonly onPick: (piece: Piece) => void;
}

export function Palette({ shelves, onPick }: PaletteProps): ReactNode {
  const [query, setQuery] = useState('');
  const [openId, setOpenId] = useState<Shelf['id'] | null>('rooms');
  const found = shelves
    .map((shelf) => ({ ...shelf, pieces: matching(shelf.pieces, query, ({ name }) => name) }))
    .filter(({ pieces }) => pieces.length > 0);
  const pieces = found.flatMap((shelf) => shelf.pieces);
  const best = pieces.find(({ name }) => name.toLowerCase() === query.trim().toLowerCase()) ?? pieces[0];

  function pick(piece: Piece): void {
    onPick(piece);
    focusPart('canvas');
  }

  return (
    <Panel title={t('Palette')} className="palette" data-map-part="palette">
      <SearchBox
        label={t('Search the palette')}
        value={query}
        onChange={setQuery}
        onEnter={() => {
          if (!best || query === '') return;
          pick(best.piece);
          setQuery('');
        }}
      />
      <div className="editor-list">
        {found.map((shelf) => {
          const isOpen = query !== '' || shelf.id === openId;
          return (
            <div key={shelf.id}>
              <button
                type="button"
                className="editor-list__head"
                aria-expanded={isOpen}
                onClick={() => setOpenId(isOpen ? null : shelf.id)}
              >
                {shelf.label} <span className="muted">{shelf.pieces.length}</span>
              </button>
              {isOpen &&
                shelf.pieces.map(({ piece, name, art, tone, about }) => (
                  <Tooltip key={piece.id} content={about}>
                    <button
                      type="button"
                      className="editor-list__row"
                      draggable
                      onDragStart={({ dataTransfer }) => {
                        dataTransfer.setData('text/plain', name);
                        draggedPiece.set(piece);
                      }}
                      onDragEnd={() => draggedPiece.set(null)}
                      onClick={() => pick(piece)}
                    >
                      <Art art={art} tone={tone} />
                      {name}
                    </button>
                  </Tooltip>
                ))}
            </div>
          );
        })}
        {!best && <p className="muted">{t('Nothing has that name.')}</p>}
      </div>
    </Panel>
  );
}
