import type { ReactNode } from 'react';
import { t } from '../../../../src-shared/words';

interface SearchBoxProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (query: string) => void;
  readonly onEnter?: () => void;
}

export function SearchBox({ label, value, onChange, onEnter }: SearchBoxProps): ReactNode {
  return (
    <input
      type="search"
      className="editor-search"
      aria-label={label}
      placeholder={t('Search')}
      autoComplete="off"
      spellCheck={false}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onFocus={({ target }) => target.select()}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !onEnter) return;
        // The focus may move on, and the key must not act there as well.
        event.preventDefault();
        onEnter();
      }}
    />
  );
}
