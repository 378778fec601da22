import {
  autoUpdate,
  flip,
  offset,
  shift,
  useFloating,
  type UseFloatingOptions,
} from '@floating-ui/react-dom';
import { useId, useLayoutEffect, useState, type ReactNode, type SyntheticEvent } from 'react';
import { lastDevice } from '../input/device';

const GAP = 8;

/** Under its anchor, or over it. In a `data-tips-beside` panel it stands outside, so as to cover no neighbour. */
function placingFor(anchor: Element): UseFloatingOptions {
  const panel = anchor.closest('[data-tips-beside]');
  return {
    placement: panel ? 'left' : 'bottom',
    middleware: [
      offset(
        ({ placement, rects }) =>
          panel && placement === 'left' ? rects.reference.x - panel.getBoundingClientRect().left + GAP : GAP,
        [panel],
      ),
      flip({ fallbackPlacements: ['bottom', 'top'], crossAxis: false, padding: GAP }),
      shift({ crossAxis: true, padding: GAP }),
    ],
  };
}

/** Floats beside an element, above dialogs and outside any clipping, and describes it to a screen reader. */
function Tip({ anchor, children }: { readonly anchor: Element; readonly children: ReactNode }): ReactNode {
  const [tip, setTip] = useState<HTMLElement | null>(null);
  const id = useId();

  useLayoutEffect(() => {
    tip?.showPopover();
    anchor.setAttribute('aria-describedby', id);
    return () => anchor.removeAttribute('aria-describedby');
  }, [anchor, tip, id]);

  const { floatingStyles } = useFloating({
    ...placingFor(anchor),
    strategy: 'fixed',
    elements: { reference: anchor, floating: tip },
    whileElementsMounted: autoUpdate,
  });

  return (
    <span ref={setTip} id={id} className="tooltip" role="tooltip" popover="manual" style={floatingStyles}>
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
