import { useEffect, useEffectEvent, type RefObject } from 'react';
import type { InputAction } from '../../src-shared/preferences';
import { ActionEvent } from './dispatch';

/**
 * Offers `handle` each action from keys or gamepad while focus is inside the element. Returning true takes
 * the action; otherwise it does what it does everywhere, such as moving focus.
 */
export function useActions(
  ref: RefObject<HTMLElement | null>,
  handle: (action: InputAction) => boolean,
): void {
  const offer = useEffectEvent((event: Event): void => {
    if (!(event instanceof ActionEvent) || !handle(event.action)) return;
    event.preventDefault();
    event.stopPropagation();
  });

  useEffect(() => {
    const element = ref.current;
    element?.addEventListener(ActionEvent.type, offer);
    return () => element?.removeEventListener(ActionEvent.type, offer);
  }, [ref]);
}
