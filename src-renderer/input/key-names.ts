import { createStore } from '../state/store';

/** What each key types, by its `KeyboardEvent.code`. */
export type Layout = Pick<ReadonlyMap<string, string>, 'get'>;

declare global {
  interface Navigator {
    /** Chromium alone has it, and the web host may be opened in any browser. */
    readonly keyboard?: { getLayoutMap(): Promise<Layout> };
  }
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '▲',
  ArrowDown: '▼',
  ArrowLeft: '◄',
  ArrowRight: '►',
  Escape: 'Esc',
  Minus: '−',
  Equal: '+',
};

/** Without Shift, a US keyboard's − and + keys type these. */
const US_SIGNS: Readonly<Record<string, string>> = { Minus: '-', Equal: '=' };

export const keyboardLayout = createStore<Layout>(new Map());

/** The digit row keeps its digits, which are printed there on AZERTY too, since they number the choices. */
export function keyName(key: string, layout: Layout): string {
  const typed = key.startsWith('Digit') ? undefined : layout.get(key);
  if (!typed || typed === US_SIGNS[key]) {
    return KEY_NAMES[key] ?? key.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
  }
  // The capital of ß is two letters, and on no key.
  const capital = typed.toUpperCase();
  return capital.length === typed.length ? capital : typed;
}

/** No event tells of a change of layout, so it is read again whenever the window comes back. */
export function followKeyboardLayout(): void {
  const read = (): void => void navigator.keyboard?.getLayoutMap().then(keyboardLayout.set);
  read();
  window.addEventListener('focus', read);
}
