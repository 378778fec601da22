import type { ReactNode } from 'react';
import type { InputAction } from '../../src-shared/preferences';
import { keyFor, keyName, padButtonName } from '../input/bindings';
import { lastDevice } from '../input/device';
import { preferences } from '../state/preferences';
import { useStore } from '../state/store';

export function useKeyName(action: InputAction | undefined): string | undefined {
  const rebound = useStore(preferences)?.keys ?? {};
  return action && keyName(keyFor(action, rebound));
}

/** The key or gamepad button for an action, for whichever was used last. */
export function Glyph({ action }: { readonly action: InputAction }): ReactNode {
  const key = useKeyName(action);
  const name = useStore(lastDevice) === 'gamepad' ? padButtonName(action) : key;
  if (!name) return null;
  return (
    <kbd className="glyph" aria-hidden>
      {name}
    </kbd>
  );
}
