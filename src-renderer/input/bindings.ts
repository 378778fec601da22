import { CHOICE_ACTIONS } from '../../src-shared/choice-actions';
import type { InputAction, Preferences } from '../../src-shared/preferences';
import { type Message, msg, phrase } from '../../src-shared/words';
import { actionOn, withUsual } from './usual-controls';

type Rebound = Preferences['keys'];

export interface Binding {
  readonly action: InputAction;
  readonly label: Message;
  readonly key: string;
  /** Also works, unless the player has given it to another action. */
  readonly spareKey?: string;
}

export const BINDINGS: readonly Binding[] = [
  { action: 'up', label: msg('Up'), key: 'ArrowUp', spareKey: 'KeyW' },
  { action: 'down', label: msg('Down'), key: 'ArrowDown', spareKey: 'KeyS' },
  { action: 'left', label: msg('Left'), key: 'ArrowLeft', spareKey: 'KeyA' },
  { action: 'right', label: msg('Right'), key: 'ArrowRight', spareKey: 'KeyD' },
  { action: 'confirm', label: msg('Choose'), key: 'Enter', spareKey: 'NumpadEnter' },
  { action: 'back', label: msg('Back'), key: 'Escape' },
  { action: 'menu', label: msg('Pause menu'), key: 'KeyP' },
  { action: 'map', label: msg('Map'), key: 'KeyM' },
  { action: 'bag', label: msg('Bag'), key: 'KeyB', spareKey: 'KeyI' },
  { action: 'previous', label: msg('Previous tab or panel'), key: 'KeyQ' },
  { action: 'next', label: msg('Next tab or panel'), key: 'KeyE' },
  { action: 'aimPrevious', label: msg('Aim at the previous foe'), key: 'KeyZ' },
  { action: 'aimNext', label: msg('Aim at the next foe'), key: 'KeyX' },
  { action: 'doubt', label: msg('Doubt what you are shown'), key: 'KeyF' },
  { action: 'zoomOut', label: msg('Zoom out'), key: 'Minus', spareKey: 'NumpadSubtract' },
  { action: 'zoomIn', label: msg('Zoom in'), key: 'Equal', spareKey: 'NumpadAdd' },
  ...CHOICE_ACTIONS.map((action, index) => {
    const digit = String(index + 1);
    return {
      action,
      label: phrase('Choice {digit}', { digit }),
      key: `Digit${digit}`,
      spareKey: `Numpad${digit}`,
    };
  }),
];

const USUAL_KEYS = Object.fromEntries(BINDINGS.map(({ action, key }) => [action, key]));
const RESERVE_KEYS = ['KeyC', 'KeyV'];

export function keyFor(action: InputAction, rebound: Rebound): string {
  return withUsual(USUAL_KEYS, rebound, RESERVE_KEYS)[action] ?? '';
}

export function actionFor(key: string, rebound: Rebound): InputAction | undefined {
  const bound = actionOn(key, withUsual(USUAL_KEYS, rebound, RESERVE_KEYS));
  return bound ?? BINDINGS.find(({ spareKey }) => spareKey === key)?.action;
}

/** An action that had the key takes the old one in exchange, so that none is ever left without. */
export function rebind(rebound: Rebound, action: InputAction, key: string): Rebound {
  const displaced = BINDINGS.find((binding) => keyFor(binding.action, rebound) === key);
  return { ...rebound, ...(displaced && { [displaced.action]: keyFor(action, rebound) }), [action]: key };
}
