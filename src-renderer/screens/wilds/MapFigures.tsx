import { type ReactNode, useEffect, useState } from 'react';
import type { WildsMap } from '../../../src-shared/views/wilds';
import { t } from '../../../src-shared/words';
import { inputScope } from '../../input/focus';
import { Dialog } from '../../ui';
import './map-figures.css';

/** The figures that `dreadward mapstats` prints, opened by `#` or by its button. */
export function MapFigures({ figures }: Pick<WildsMap, 'figures'>): ReactNode {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    // By character and not by place, since `#` is Shift and 3 on one keyboard and a key of its own on another.
    const toggle = (event: KeyboardEvent): void => {
      const isUnderAnotherDialog = !isOpen && inputScope() !== document.body;
      if (event.key !== '#' || isUnderAnotherDialog) return;
      event.preventDefault();
      if (!event.repeat) setOpen(!isOpen);
    };
    window.addEventListener('keydown', toggle, { capture: true });
    return () => {
      window.removeEventListener('keydown', toggle, { capture: true });
    };
  }, [isOpen]);

  return (
    <>
      <button
        type="button"
        className="map-figures__button"
        aria-label={t('Map figures')}
        aria-keyshortcuts="#"
        onClick={() => {
          setOpen(true);
        }}
      >
        #
      </button>
      {isOpen && (
        <Dialog
          title={t('Map figures')}
          onClose={() => {
            setOpen(false);
          }}
        >
          <dl className="map-figures">
            {figures.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
