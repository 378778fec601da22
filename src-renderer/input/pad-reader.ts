import type { InputAction, Preferences } from '../../src-shared/preferences';
import { padBindingsOf, padKindOf, STANDARD_PAD, STICK_BINDINGS } from './pad-bindings';
import { actionOn } from './usual-controls';
import { isHeading } from './spatial';

export interface PadState extends Pick<Gamepad, 'id' | 'mapping' | 'axes'> {
  readonly buttons: readonly { readonly pressed: boolean }[];
}

export interface PadPress {
  readonly kind: string;
  readonly control: string;
  readonly action: InputAction | undefined;
  readonly repeat: boolean;
}

const STICK_THRESHOLD = 0.55;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 110;

/** The first two axes are a stick, which is read along the stronger. A hat switch rests beyond 1. */
function tiltedAxes({ axes, mapping }: PadState): string[] {
  const [x = 0, y = 0, ...others] = axes;
  const stick = Math.abs(x) > Math.abs(y) ? [x, 0] : [0, y];
  return [...stick, ...(mapping === 'standard' ? [] : others)].flatMap((tilt, index) =>
    Math.abs(tilt) >= STICK_THRESHOLD && Math.abs(tilt) <= 1 ? [`a${index}${tilt < 0 ? '-' : '+'}`] : [],
  );
}

function heldOn(pad: PadState, rebound: Preferences['padButtons']): Omit<PadPress, 'repeat'>[] {
  const kind = padKindOf(pad);
  const bindings = padBindingsOf(kind, rebound);
  const stick = kind === STANDARD_PAD ? STICK_BINDINGS : {};
  const buttons = pad.buttons.flatMap(({ pressed }, index) => (pressed ? [`b${index}`] : []));
  return [...buttons, ...tiltedAxes(pad)].map((control) => ({
    kind,
    control,
    action: actionOn(control, bindings) ?? actionOn(control, stick),
  }));
}

/** Turns polled pad states into presses. A held direction repeats, as a held key does. */
export function createPadReader(
  rebound: () => Preferences['padButtons'],
): (pads: readonly PadState[], now: number) => PadPress[] {
  let nextPressAt = new Map<string, number>();
  return (pads, now) => {
    const presses: PadPress[] = [];
    const stillHeld = new Map<string, number>();
    for (const held of pads.flatMap((pad) => heldOn(pad, rebound()))) {
      // By control and not by action, so that a button that is bound while it is down does not act.
      const key = `${held.kind} ${held.control}`;
      if (stillHeld.has(key)) continue;
      const due = nextPressAt.get(key);
      const repeat = due !== undefined;
      const fires = !repeat || (held.action !== undefined && isHeading(held.action) && now >= due);
      if (fires) presses.push({ ...held, repeat });
      stillHeld.set(key, fires ? now + (repeat ? REPEAT_MS : FIRST_REPEAT_MS) : due);
    }
    nextPressAt = stillHeld;
    return presses;
  };
}
