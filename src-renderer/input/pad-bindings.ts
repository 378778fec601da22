import type { InputAction, Preferences } from '../../src-shared/preferences';
import { type Message, msg, t } from '../../src-shared/words';
import { actionOn, withUsual } from './usual-controls';

type Rebound = Preferences['padButtons'];

/** Each action's control: `b3` is a button, and `a1-` one way of an axis. */
export type PadBindings = Rebound[string];

/** The name that all pads with the Gamepad API's standard mapping share. Any other pad goes by its own. */
export const STANDARD_PAD = 'standard';

const STANDARD_BINDINGS: PadBindings = {
  confirm: 'b0',
  back: 'b1',
  bag: 'b2',
  map: 'b3',
  previous: 'b4',
  next: 'b5',
  zoomOut: 'b6',
  zoomIn: 'b7',
  doubt: 'b8',
  menu: 'b9',
  aimPrevious: 'b10',
  aimNext: 'b11',
  up: 'b12',
  down: 'b13',
  left: 'b14',
  right: 'b15',
};

/** By the button's index. Letters and arrows are printed on the pad, alike in every language. */
const STANDARD_NAMES: readonly (string | Message)[] = [
  ...'A B X Y LB RB LT RT'.split(' '),
  msg('View', 'gamepad button'),
  msg('Start', 'gamepad button'),
  ...'LS RS ▲ ▼ ◄ ►'.split(' '),
  msg('Home', 'gamepad button'),
];

/** The left stick of a standard pad, which always steers. */
export const STICK_BINDINGS: PadBindings = { left: 'a0-', right: 'a0+', up: 'a1-', down: 'a1+' };

export function padKindOf({ id, mapping }: Pick<Gamepad, 'id' | 'mapping'>): string {
  return mapping === 'standard' ? STANDARD_PAD : id;
}

export function takesPadButton(action: InputAction): boolean {
  return action in STANDARD_BINDINGS;
}

/** Nothing can be assumed of a pad without the standard mapping, so it has only what the player has bound. */
export function padBindingsOf(kind: string, rebound: Rebound): PadBindings {
  return withUsual(kind === STANDARD_PAD ? STANDARD_BINDINGS : {}, rebound[kind] ?? {}, []);
}

/** An action that had the control takes the old one in exchange, if there was one. */
export function rebindPad(bindings: PadBindings, action: InputAction, control: string): PadBindings {
  const displaced = actionOn(control, bindings);
  const others = Object.fromEntries(Object.entries(bindings).filter(([each]) => each !== displaced));
  const old = bindings[action];
  return { ...others, ...(displaced && old && { [displaced]: old }), [action]: control };
}

export function padControlName(kind: string, control: string): string {
  const index = Number.parseInt(control.slice(1));
  const number = index + 1;
  if (control.startsWith('a'))
    return t('Axis {number}{sign}', { number, sign: control.endsWith('-') ? '−' : '+' });
  const name =
    (kind === STANDARD_PAD ? STANDARD_NAMES[index] : undefined) ?? t('Button {number}', { number });
  return typeof name === 'string' ? name : t(name);
}
