import type { ReactNode } from 'react';
import { showToast } from '../state/toasts';
import { Button } from './Button';

export function CopyButton({ text, what }: { readonly text: string; readonly what: string }): ReactNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      showToast('info', `The ${what} is on the clipboard.`);
    } catch {
      showToast('error', `The ${what} could not be copied. Select it, and copy it by hand.`);
    }
  }
  return (
    <Button aria-label={`Copy the ${what}`} onClick={() => void copy()}>
      Copy
    </Button>
  );
}
