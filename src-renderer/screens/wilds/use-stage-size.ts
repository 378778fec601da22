import { type RefObject, useLayoutEffect, useState } from 'react';

export interface StageSize {
  readonly width: number;
  readonly height: number;
  /** A rem at the usual text size. It grows with the window; larger text would only leave less of the land in view. */
  readonly unit: number;
}

/** Null until the element has been laid out. */
export function useStageSize(ref: RefObject<HTMLElement | null>): StageSize | null {
  const [size, setSize] = useState<StageSize | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const root = getComputedStyle(document.documentElement);
      const unit = Number.parseFloat(root.fontSize) / Number(root.getPropertyValue('--text-scale') || 1);
      setSize({ width: element.clientWidth, height: element.clientHeight, unit });
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
    };
  }, [ref]);
  return size;
}
