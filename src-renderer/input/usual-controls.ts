import type { InputAction } from '../../src-shared/preferences';

/** A key or a gamepad control for each action that has one. */
export type Controls = Partial<Record<InputAction, string>>;

export function actionOn(control: string, controls: Controls): InputAction | undefined {
  return (Object.keys(controls) as InputAction[]).find((action) => controls[action] === control);
}

/**
 * The player's controls, with the usual ones for the other actions. Settings that are older than an action may have
 * given its control away. It then gets one from `reserve`, or else a usual one that was left free.
 */
export function withUsual(usual: Controls, rebound: Controls, reserve: readonly string[]): Controls {
  const controls = { ...usual, ...rebound };
  const taken = new Set(Object.values(controls));
  const free = [...reserve, ...Object.values(usual)].filter((control) => !taken.has(control));
  for (const action of Object.keys(usual) as InputAction[]) {
    if (!rebound[action] && actionOn(usual[action] ?? '', rebound)) controls[action] = free.shift();
  }
  return controls;
}
