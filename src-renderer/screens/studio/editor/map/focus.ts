import { flushSync } from 'react-dom';
import { focusInto } from '../../../../input/focus';

/** Hands the focus from one part of the map's tab to another. */
export function focusPart(part: 'canvas' | 'palette' | 'tools' | 'inspector'): void {
  const element = document.querySelector<HTMLElement>(`[data-map-part="${part}"]`);
  if (element) focusInto(element);
}

/** Changes what the inspector shows, and keeps the focus in it. */
export function inspect(change: () => void): void {
  flushSync(change);
  focusPart('inspector');
}
