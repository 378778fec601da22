import { CHOICE_ACTIONS } from '../../src-shared/choice-actions';
import type { InputAction, Preferences } from '../../src-shared/preferences';

type Rebound = Preferences['keys'];

interface Binding {
  readonly action: InputAction;
  readonly label: string;
  readonly key: string;
  /** Also works, unless the player has given it to another action. */
  readonly spareKey?: string;
  /** The button's index in the standard gamepad layout, and its name. */
  readonly pad?: readonly [number, string];
}

export const BINDINGS: readonly Binding[] = [
  { action: 'up', label: 'Up', key: 'ArrowUp', spareKey: 'KeyW', pad: [12, '▲'] },
  { action: 'down', label: 'Down', key: 'ArrowDown', spareKey: 'KeyS', pad: [13, '▼'] },
  { action: 'left', label: 'Left', key: 'ArrowLeft', spareKey: 'KeyA', pad: [14, '◄'] },
  { action: 'right', label: 'Right', key: 'ArrowRight', spareKey: 'KeyD', pad: [15, '►'] },
  { action: 'confirm', label: 'Choose', key: 'Enter', spareKey: 'NumpadEnter', pad: [0, 'A'] },
  { action: 'back', label: 'Back', key: 'Escape', pad: [1, 'B'] },
  { action: 'menu', label: 'Pause menu', key: 'KeyP', pad: [9, 'Start'] },
  { action: 'map', label: 'Map', key: 'KeyM', pad: [3, 'Y'] },
  { action: 'bag', label: 'Bag', key: 'KeyB', spareKey: 'KeyI', pad: [2, 'X'] },
  { action: 'previous', label: 'Previous tab or panel', key: 'KeyQ', pad: [4, 'LB'] },
  { action: 'next', label: 'Next tab or panel', key: 'KeyE', pad: [5, 'RB'] },
  { action: 'zoomOut', label: 'Zoom out', key: 'Minus', spareKey: 'NumpadSubtract', pad: [6, 'LT'] },
  { action: 'zoomIn', label: 'Zoom in', key: 'Equal', spareKey: 'NumpadAdd', pad: [7, 'RT'] },
  ...CHOICE_ACTIONS.map((action, index) => {
    const digit = String(index + 1);
    return { action, label: `Choice ${digit}`, key: `Digit${digit}`, spareKey: `Numpad${digit}` };
  }),
];

const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowUp: '▲',
  ArrowDown: '▼',
  ArrowLeft: '◄',
  ArrowRight: '►',
  Escape: 'Esc',
  Minus: '−',
  Equal: '+',
};

function bindingOf(action: InputAction): Binding | undefined {
  return BINDINGS.find((binding) => binding.action === action);
}

export function keyFor(action: InputAction, rebound: Rebound): string {
  return rebound[action] ?? bindingOf(action)?.key ?? '';
}

export function actionFor(key: string, rebound: Rebound): InputAction | undefined {
  const bound = BINDINGS.find(({ action }) => keyFor(action, rebound) === key);
  return (bound ?? BINDINGS.find(({ spareKey }) => spareKey === key))?.action;
}

/** An action that had the key takes the old one in exchange, so that none is ever left without. */
export function rebind(rebound: Rebound, action: InputAction, key: string): Rebound {
  const displaced = BINDINGS.find((binding) => keyFor(binding.action, rebound) === key);
  return { ...rebound, ...(displaced && { [displaced.action]: keyFor(action, rebound) }), [action]: key };
}

export function keyName(key: string): string {
  return KEY_NAMES[key] ?? key.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}

export function padButtonName(action: InputAction): string | undefined {
  return bindingOf(action)?.pad?.[1];
}
