import { type Message, msg, t } from '../../src-shared/words';
import { createStore } from '../state/store';

/** What each key types, by its `KeyboardEvent.code`. */
export type Layout = Pick<ReadonlyMap<string, string>, 'get'>;

declare global {
  interface Navigator {
    /** Chromium alone has it, and the web host may be opened in any browser. */
    readonly keyboard?: { getLayoutMap(): Promise<Layout> };
  }
}

const KEY_SIGNS: Readonly<Record<string, string>> = {
  ArrowUp: '▲',
  ArrowDown: '▼',
  ArrowLeft: '◄',
  ArrowRight: '►',

  Minus: '−',
  Equal: '+',
};

const KEY_WORDS: Readonly<Record<string, Message>> = {
  Escape: msg('Esc', 'key'),
  Enter: msg('Enter', 'key'),
  Space: msg('Space', 'key'),
  Backspace: msg('Backspace', 'key'),
  Delete: msg('Delete', 'key'),
  Insert: msg('Insert', 'key'),
  Home: msg('Home', 'key'),
  End: msg('End', 'key'),
  PageUp: msg('Page Up', 'key'),
  PageDown: msg('Page Down', 'key'),
  ShiftLeft: msg('Shift Left', 'key'),
  ShiftRight: msg('Shift Right', 'key'),
  CapsLock: msg('Caps Lock', 'key'),
  NumLock: msg('Num Lock', 'key'),
  ScrollLock: msg('Scroll Lock', 'key'),
  Pause: msg('Pause', 'key'),
  ContextMenu: msg('Context Menu', 'key'),
};

const NUMPAD_SIGNS: Readonly<Record<string, string>> = {
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '/',
  Decimal: '.',
};

/** Of a key that types no letter, or whose layout is not known. A rare one goes by its code. */
function nameOfCode(code: string): string {
  const words = KEY_WORDS[code];
  if (words) return t(words);
  const onNumpad = /^Numpad(.+)/.exec(code)?.[1];
  if (onNumpad) return t('Numpad {key}', { key: NUMPAD_SIGNS[onNumpad] ?? nameOfCode(onNumpad) });
  return KEY_SIGNS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}

/** Without Shift, a US keyboard's − and + keys type these. */
const US_SIGNS: Readonly<Record<string, string>> = { Minus: '-', Equal: '=' };

export const keyboardLayout = createStore<Layout>(new Map());

/** The digit row keeps its digits, which are printed there on AZERTY too, since they number the choices. */
export function keyName(key: string, layout: Layout): string {
  const typed = key.startsWith('Digit') ? undefined : layout.get(key);
  if (!typed || typed === US_SIGNS[key]) return nameOfCode(key);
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
