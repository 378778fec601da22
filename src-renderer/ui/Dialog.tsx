import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { InputAction } from '../../src-shared/preferences';
import { t } from '../../src-shared/words';
import { focusHome } from '../input/focus';
import { Button } from './Button';

interface DialogProps {
  readonly title: string;
  /** What is at stake. A screen reader hears it as the dialog opens. */
  readonly lines?: readonly string[];
  readonly onClose: () => void;
  /** The action that opened it, where that closes it too. */
  readonly toggledBy?: InputAction;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Open while it is mounted. Escape, the gamepad's B and a click outside all close it. */
export function Dialog({
  title,
  lines = [],
  onClose,
  toggledBy,
  className = '',
  children,
}: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    focusHome();
    return () => dialog?.close();
  }, []);

  return createPortal(
    <dialog
      ref={ref}
      className={`dialog ${className}`}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-lines`}
      closedby="any"
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      <div id={`${id}-lines`} className="dialog__lines">
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      {children}
      <Button
        variant="quiet"
        action="back"
        data-action={`back ${toggledBy ?? ''}`}
        className="dialog__close"
        onClick={onClose}
      >
        {t('Close')}
      </Button>
    </dialog>,
    document.body,
  );
}
