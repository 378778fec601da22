import type { InputAction } from '../../src-shared/preferences';

/** A key or a gamepad control for each action that has one. */
export type Controls = Partial<Record<InputAction, string>>;

export function actionOn(control: string, controls: Controls): InputAction | undefined {
  return (Object.keys(controls) as InputAction[]).find((action) => controls[action] === control);
}

/**
 * The player's controls, with the usual ones for the other actions. Settings that are older than an action may have
 * given its control away. It then gets the one that was left free, as if the two had changed places.
 */
export function withUsual(usual: Controls, rebound: Controls): Controls {
  function freeControlFrom(action: InputAction): string | undefined {
    const control = usual[action];
    const holder = control && actionOn(control, rebound);
    return holder ? freeControlFrom(holder) : control;
  }
  const unbound = (Object.keys(usual) as InputAction[]).filter((action) => !rebound[action]);
  const filled = unbound.map((action) => [action, freeControlFrom(action)] as const);
  return { ...Object.fromEntries(filled.filter(([, control]) => control)), ...rebound };
}
