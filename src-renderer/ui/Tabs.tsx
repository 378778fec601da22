import { useId, useRef, type ReactNode } from 'react';
import { useActions } from '../input/use-actions';
import { Emblem } from './Art';
import { Glyph } from './Glyph';

export interface Tab<Id extends string> {
  readonly id: Id;
  readonly label: string;
  readonly emblem?: string;
}

interface TabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly Tab<Id>[];
  readonly selected: Id;
  readonly onSelect: (id: Id) => void;
  /** The selected tab's panel. It fills the height that is left, and scrolls. */
  readonly children: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  children,
}: TabsProps<Id>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const prefix = useId();

  useActions(list, (action) => {
    const step = Number(action === 'right') - Number(action === 'left');
    const index = tabs.findIndex(({ id }) => id === selected) + step;
    const next = tabs[index];
    if (step === 0 || !next) return false;
    onSelect(next.id);
    list.current?.querySelectorAll('button')[index]?.focus();
    return true;
  });

  return (
    <div className="tabs">
      <div className="tabs__bar">
        <Glyph action="previous" />
        <div ref={list} className="tabs__list" role="tablist" aria-label={label}>
          {tabs.map((tab) => (
            <button
              key={tab.id}
              id={`${prefix}-${tab.id}`}
              type="button"
              role="tab"
              className="tab"
              aria-selected={tab.id === selected}
              tabIndex={tab.id === selected ? 0 : -1}
              onClick={(event) => {
                event.currentTarget.focus();
                onSelect(tab.id);
              }}
            >
              {tab.emblem && <Emblem name={tab.emblem} />}
              {tab.label}
            </button>
          ))}
        </div>
        <Glyph action="next" />
      </div>
      <div key={selected} className="tabs__panel" role="tabpanel" aria-labelledby={`${prefix}-${selected}`}>
        {children}
      </div>
    </div>
  );
}
