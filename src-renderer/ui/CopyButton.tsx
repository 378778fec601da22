import type { ReactNode } from 'react';
import { showToast } from '../state/toasts';
import { Button } from './Button';

export function CopyButton({ text, what }: { readonly text: string; readonly what: string }): ReactNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      showToast('info', `The ${what} is on the clipboard.`);
    } catch {
      showToast('error', `The clipboard is not available. The ${what} is ${text}`);
    }
  }
  return <Button onClick={() => void copy()}>Copy {what}</Button>;
}
