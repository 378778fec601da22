import { CHOICE_ACTIONS } from '../../src-shared/choice-actions';
import type { InputAction, Preferences } from '../../src-shared/preferences';
import { actionOn, withUsual } from './usual-controls';

type Rebound = Preferences['keys'];

export interface Binding {
  readonly action: InputAction;
  readonly label: string;
  readonly key: string;
  /** Also works, unless the player has given it to another action. */
  readonly spareKey?: string;
}

export const BINDINGS: readonly Binding[] = [
  { action: 'up', label: 'Up', key: 'ArrowUp', spareKey: 'KeyW' },
  { action: 'down', label: 'Down', key: 'ArrowDown', spareKey: 'KeyS' },
  { action: 'left', label: 'Left', key: 'ArrowLeft', spareKey: 'KeyA' },
  { action: 'right', label: 'Right', key: 'ArrowRight', spareKey: 'KeyD' },
  { action: 'confirm', label: 'Choose', key: 'Enter', spareKey: 'NumpadEnter' },
  { action: 'back', label: 'Back', key: 'Escape' },
  { action: 'menu', label: 'Pause menu', key: 'KeyP' },
  { action: 'map', label: 'Map', key: 'KeyM' },
  { action: 'bag', label: 'Bag', key: 'KeyB', spareKey: 'KeyI' },
  { action: 'previous', label: 'Previous tab or panel', key: 'KeyQ' },
  { action: 'next', label: 'Next tab or panel', key: 'KeyE' },
  { action: 'aimPrevious', label: 'Aim at the previous foe', key: 'KeyZ' },
  { action: 'aimNext', label: 'Aim at the next foe', key: 'KeyX' },
  { action: 'zoomOut', label: 'Zoom out', key: 'Minus', spareKey: 'NumpadSubtract' },
  { action: 'zoomIn', label: 'Zoom in', key: 'Equal', spareKey: 'NumpadAdd' },
  ...CHOICE_ACTIONS.map((action, index) => {
    const digit = String(index + 1);
    return { action, label: `Choice ${digit}`, key: `Digit${digit}`, spareKey: `Numpad${digit}` };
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
