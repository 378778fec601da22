import type { Json } from '../views/editor';
import type { ControlOf } from '../views/forms';
import { childrenOf, controlOf, keyOf, partsOf, type Slot, topValueOf } from './slots';

/** Whether an id, picked with this control, names what has gone. */
export type IsGone = (id: string, control: ControlOf<'pick'>) => boolean;

/**
 * What must go, inside an owner, so that nothing names what has gone. What cannot do without such a name goes whole,
 * as a door does with its room. They come in the order of the form.
 */
export function danglingIn(owner: Slot, isGone: IsGone): Slot[] {
  const names = (control: Slot['control'], value: Json | undefined): boolean =>
    control.type === 'pick' && typeof value === 'string' && isGone(value, control);
  const control = controlOf(owner);

  return childrenOf(owner).flatMap((child) => {
    const value = topValueOf(child);
    if (value === undefined && partsOf(child).length === 0) return [];
    if (names(controlOf(child), value) || (control.type === 'map' && names(control.key, keyOf(child))))
      return child;
    const inside = danglingIn(child, isGone);
    return value !== undefined && cannotLose(child, inside) ? child : inside;
  });
}

function cannotLose(slot: Slot, dangling: readonly Slot[]): boolean {
  const own = dangling.filter(({ parent }) => parent === slot);
  const control = controlOf(slot);
  if (control.type !== 'list') return own.some(({ field }) => field?.isRequired);
  return own.length > 0 && childrenOf(slot).length - own.length < control.least;
}
