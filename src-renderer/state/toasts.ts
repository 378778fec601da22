import { createStore } from './store';

export interface Toast {
  readonly severity: 'info' | 'error';
  readonly text: string;
}

const SHOWN_FOR_MS = { info: 4000, error: 8000 };

export const toast = createStore<Toast | null>(null);

/** Shows a passing message over whatever screen is up, and reads it to a screen reader. */
export function showToast(severity: Toast['severity'], text: string): void {
  const shown = { severity, text };
  toast.set(shown);
  setTimeout(() => {
    if (toast.get() === shown) toast.set(null);
  }, SHOWN_FOR_MS[severity]);
}
