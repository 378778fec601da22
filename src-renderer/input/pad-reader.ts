import type { InputAction } from '../../src-shared/preferences';
import { BINDINGS } from './bindings';
import { isHeading } from './spatial';

export interface PadState {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

const STICK_THRESHOLD = 0.55;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 110;

function stickHeading([x = 0, y = 0]: readonly number[]): InputAction[] {
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return [];
  if (Math.abs(x) > Math.abs(y)) return [x < 0 ? 'left' : 'right'];
  return [y < 0 ? 'up' : 'down'];
}

function heldActions({ buttons, axes }: PadState): InputAction[] {
  const pressed = BINDINGS.filter(({ pad }) => pad && buttons[pad[0]]?.pressed);
  return [...pressed.map(({ action }) => action), ...stickHeading(axes)];
}

export interface PadPress {
  readonly action: InputAction;
  readonly repeat: boolean;
}

/** Turns polled pad states into presses. A held direction repeats, as a held key does. */
export function createPadReader(): (pads: readonly PadState[], now: number) => PadPress[] {
  let nextPressAt = new Map<InputAction, number>();
  return (pads, now) => {
    const presses: PadPress[] = [];
    const stillHeld = new Map<InputAction, number>();
    for (const action of new Set(pads.flatMap(heldActions))) {
      const due = nextPressAt.get(action);
      const repeat = due !== undefined;
      const fires = !repeat || (isHeading(action) && now >= due);
      if (fires) presses.push({ action, repeat });
      stillHeld.set(action, fires ? now + (repeat ? REPEAT_MS : FIRST_REPEAT_MS) : due);
    }
    nextPressAt = stillHeld;
    return presses;
  };
}
