import type { ReactNode } from 'react';
import type { InputAction } from '../../src-shared/preferences';
import { keyFor } from '../input/bindings';
import { lastDevice } from '../input/device';
import { padInUse } from '../input/gamepad';
import { keyboardLayout, keyName } from '../input/key-names';
import { padBindingsOf, padControlName } from '../input/pad-bindings';
import { preferences } from '../state/preferences';
import { useStore } from '../state/store';

export function useKeyName(action: InputAction | undefined): string | undefined {
  const rebound = useStore(preferences)?.keys ?? {};
  const layout = useStore(keyboardLayout);
  return action && keyName(keyFor(action, rebound), layout);
}

export function usePadButtonName(action: InputAction): string | undefined {
  const kind = useStore(padInUse);
  const control = padBindingsOf(kind, useStore(preferences)?.padButtons ?? {})[action];
  return control && padControlName(kind, control);
}

/** The key or gamepad button for an action, for whichever was used last. */
export function Glyph({ action }: { readonly action: InputAction }): ReactNode {
  const key = useKeyName(action);
  const padButton = usePadButtonName(action);
  const name = useStore(lastDevice) === 'gamepad' ? padButton : key;
  if (!name) return null;
  return (
    <kbd className="glyph" aria-hidden>
      {name}
    </kbd>
  );
}
