import { type ReactNode, useEffect, useState } from 'react';
import type { WildsMap } from '../../../src-shared/views/wilds';
import { Dialog } from '../../ui';

/** The figures that `dreadward mapstats` prints, opened by `#` or by its button. */
export function MapFigures({ figures }: Pick<WildsMap, 'figures'>): ReactNode {
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    // By character and not by place, since `#` is Shift and 3 on one keyboard and a key of its own on another.
    const toggle = (event: KeyboardEvent): void => {
      if (event.key !== '#') return;
      event.preventDefault();
      if (!event.repeat) setOpen((wasOpen) => !wasOpen);
    };
    window.addEventListener('keydown', toggle, { capture: true });
    return () => {
      window.removeEventListener('keydown', toggle, { capture: true });
    };
  }, []);

  return (
    <>
      <button
        type="button"
        className="wilds__figures-button"
        aria-label="Map figures"
        aria-keyshortcuts="#"
        onClick={() => {
          setOpen(true);
        }}
      >
        #
      </button>
      {isOpen && (
        <Dialog
          title="Map figures"
          onClose={() => {
            setOpen(false);
          }}
        >
          <dl className="wilds__figures">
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
