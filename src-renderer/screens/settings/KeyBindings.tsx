import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Preferences } from '../../../src-shared/preferences';
import { BINDINGS, keyFor, keyName, rebind } from '../../input/bindings';
import { Button, Dialog, Panel } from '../../ui';

/** These move focus or belong to the system, and an action on one could not be pressed. */
const RESERVED = /^(Tab|Control|Alt|Meta|F11$|$)/;

interface CaptureProps {
  readonly label: string;
  readonly onKey: (key: string) => void;
  readonly onClose: () => void;
}

function KeyCapture({ label, onKey, onClose }: CaptureProps): ReactNode {
  const take = useEffectEvent((event: KeyboardEvent) => {
    if (RESERVED.test(event.code)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.code !== 'Escape') onKey(event.code);
    onClose();
  });

  useEffect(() => {
    window.addEventListener('keydown', take, { capture: true });
    return () => {
      window.removeEventListener('keydown', take, { capture: true });
    };
  }, []);

  const lines = [
    'Press the new key, or Escape to keep the old one.',
    'If another action has that key, the two change places.',
  ];
  return (
    <Dialog title={label} lines={lines} onClose={onClose}>
      {null}
    </Dialog>
  );
}

interface KeyBindingsProps {
  readonly keys: Preferences['keys'];
  readonly onChange: (keys: Preferences['keys']) => void;
}

export function KeyBindings({ keys, onChange }: KeyBindingsProps): ReactNode {
  const [changing, setChanging] = useState<(typeof BINDINGS)[number] | null>(null);
  return (
    <Panel title="Keys" aside="Gamepad buttons are in rings">
      <ul className="bindings">
        {BINDINGS.map((binding) => {
          const key = keyName(keyFor(binding.action, keys));
          return (
            <li key={binding.action}>
              <span>{binding.label}</span>
              {binding.pad && <kbd className="glyph bindings__pad">{binding.pad[1]}</kbd>}
              <Button aria-label={`${binding.label}: ${key}`} onClick={() => setChanging(binding)}>
                {key}
              </Button>
            </li>
          );
        })}
      </ul>
      <Button emblem="return-arrow" onClick={() => onChange({})}>
        Restore the usual keys
      </Button>
      {changing && (
        <KeyCapture
          label={changing.label}
          onKey={(key) => onChange(rebind(keys, changing.action, key))}
          onClose={() => setChanging(null)}
        />
      )}
    </Panel>
  );
}
