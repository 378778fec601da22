import { type ReactNode, useState } from 'react';
import type { Choice } from '../../../../../src-shared/views/forms';
import { t } from '../../../../../src-shared/words';
import { Art, Dialog } from '../../../../ui';
import { matching } from '../search';

const MOST_SHOWN = 120;

interface PickerProps {
  readonly title: string;
  readonly choices: readonly Choice[];
  readonly current?: string | undefined;
  /** Shows pictures side by side, and all of them. */
  readonly isGallery?: boolean | undefined;
  /** Makes a value of what is typed, where one can be made up. */
  readonly coin?: ((typed: string) => string) | undefined;
  readonly onPick: (value: string) => void;
  readonly onClose: () => void;
  /** Other ways to answer. */
  readonly children?: ReactNode;
}

/** The best first: by the whole name, by its start, by any of it, and last by what is said of it. */
function search(choices: readonly Choice[], typed: string): Choice[] {
  const query = typed.trim().toLowerCase();
  const found = [
    choices.filter(({ name, value }) => name.toLowerCase() === query || value === query),
    choices.filter(({ name }) => name.toLowerCase().startsWith(query)),
    matching(choices, query, ({ name, value }) => `${name} ${value}`),
    matching(choices, query, ({ name, detail }) => `${name} ${detail}`),
  ];
  return [...new Set(found.flat())];
}

export function Picker({
  title,
  choices,
  current,
  isGallery,
  coin,
  onPick,
  onClose,
  children,
}: PickerProps): ReactNode {
  const [typed, setTyped] = useState('');
  const coined = coin?.(typed.trim()) ?? '';
  const isNew = coined !== '' && !choices.some(({ value }) => value === coined);
  const found = [
    ...(isNew ? [{ value: coined, name: coined, detail: t('A new one.') }] : []),
    ...search(choices, typed),
  ];
  const shown = isGallery ? found : found.slice(0, MOST_SHOWN);

  function pick(value: string): void {
    onClose();
    onPick(value);
  }

  return (
    <Dialog title={title} className={isGallery ? 'picker picker--gallery' : 'picker'} onClose={onClose}>
      <div className="row">
        <input
          type="search"
          autoComplete="off"
          spellCheck={false}
          aria-label={t('Search')}
          placeholder={coin ? t('Search, or type a new name') : t('Search')}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.repeat || event.nativeEvent.isComposing || !found[0]) return;
            event.preventDefault();
            pick(found[0].value);
          }}
        />
        {children}
      </div>
      <ul className="picker__choices">
        {shown.map(({ value, name, detail, art }, index) => (
          <li key={index}>
            <button type="button" aria-current={value === current} onClick={() => pick(value)}>
              {art && <Art art={art} />}
              <span className="picker__name">{name}</span>
              {detail && <span className="picker__detail"> {detail}</span>}
            </button>
          </li>
        ))}
      </ul>
      <p className="muted" role="status">
        {found.length > shown.length
          ? t('{count} more. Search to find them.', { count: found.length - shown.length })
          : found.length === 0 && (choices.length > 0 ? t('Nothing matches.') : t('There are none yet.'))}
      </p>
    </Dialog>
  );
}
