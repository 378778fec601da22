import { useId, useLayoutEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { lastDevice } from '../input/device';

const GAP = 8;

/** Under its anchor, or over it. In a `data-tips-beside` panel it stands outside, so as to cover no neighbour. */
function place(tip: HTMLElement, anchor: Element): void {
  const target = anchor.getBoundingClientRect();
  const { width, height } = tip.getBoundingClientRect();
  const beside = (anchor.closest('[data-tips-beside]')?.getBoundingClientRect().left ?? 0) - width - GAP;
  const below = target.bottom + GAP;
  const [left, top] =
    beside > 0
      ? [beside, target.top + (target.height - height) / 2]
      : [
          target.left + (target.width - width) / 2,
          below + height + GAP <= innerHeight ? below : target.top - GAP - height,
        ];
  tip.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
  tip.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
}

/** Floats beside an element, above dialogs and outside any clipping, and describes it to a screen reader. */
function Tip({ anchor, children }: { readonly anchor: Element; readonly children: ReactNode }): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  const id = useId();

  useLayoutEffect(() => {
    const tip = ref.current;
    if (!tip) return undefined;
    tip.showPopover();
    anchor.setAttribute('aria-describedby', id);
    // Focus may be about to scroll or pan the anchor into view.
    const frame = requestAnimationFrame(() => {
      place(tip, anchor);
    });
    return () => {
      cancelAnimationFrame(frame);
      anchor.removeAttribute('aria-describedby');
    };
  }, [anchor, id, children]);

  return (
    <span ref={ref} id={id} className="tooltip" role="tooltip" popover="manual">
      {children}
    </span>
  );
}

interface TooltipProps {
  readonly content: ReactNode;
  /** One focusable element. */
  readonly children: ReactNode;
}

/** Explains its child on hover and on focus. */
export function Tooltip({ content, children }: TooltipProps): ReactNode {
  const [anchor, setAnchor] = useState<Element | null>(null);
  const show = (event: SyntheticEvent): void => {
    setAnchor(event.currentTarget.firstElementChild);
  };
  const hide = (): void => {
    setAnchor(null);
  };
  return (
    <span
      className="tooltip-anchor"
      onPointerEnter={show}
      onPointerLeave={hide}
      onFocus={(event) => {
        if (lastDevice.get() !== 'mouse') show(event);
      }}
      onBlur={hide}
      onKeyDown={hide}
    >
      {children}
      {anchor && content && <Tip anchor={anchor}>{content}</Tip>}
    </span>
  );
}

interface TermProps {
  readonly explanation: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A word or figure that is no control, but can be focused to have it explained. */
export function Term({ explanation, className = 'term', children }: TermProps): ReactNode {
  return (
    <Tooltip content={explanation}>
      <span className={className} tabIndex={0}>
        {children}
      </span>
    </Tooltip>
  );
}
