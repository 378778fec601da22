import type { ReactNode } from 'react';
import { msg, t } from '../../src-shared/words';
import { showToast } from '../state/toasts';
import { Button } from './Button';

const WORDS = {
  seed: {
    button: msg('Copy seed'),
    done: msg('The seed is on the clipboard.'),
    failed: msg('The clipboard is not available. The seed is {text}'),
  },
  replay: {
    button: msg('Copy replay’s path'),
    done: msg('The replay’s path is on the clipboard.'),
    failed: msg('The clipboard is not available. The replay’s path is {text}'),
  },
};

interface CopyButtonProps {
  readonly text: string;
  readonly what: keyof typeof WORDS;
}

export function CopyButton({ text, what }: CopyButtonProps): ReactNode {
  const { button, done, failed } = WORDS[what];
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      showToast('info', t(done));
    } catch {
      showToast('error', t(failed, { text }));
    }
  }
  return <Button onClick={() => void copy()}>{t(button)}</Button>;
}
