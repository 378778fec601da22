import { useState, type ReactNode } from 'react';
import type { Preferences } from '../../../src-shared/preferences';
import { msg, t } from '../../../src-shared/words';
import { BINDINGS, rebind, type Binding } from '../../input/bindings';
import { padInUse } from '../../input/gamepad';
import { padBindingsOf, rebindPad, STANDARD_PAD, takesPadButton } from '../../input/pad-bindings';
import { useStore } from '../../state/store';
import { Button, Panel } from '../../ui';
import { useKeyName, usePadButtonName } from '../../ui/Glyph';
import { KeyCapture, PadCapture } from './BindingDialogs';

type Bound = Pick<Preferences, 'keys' | 'padButtons'>;

interface Change {
  readonly binding: Binding;
  readonly device: 'keyboard' | 'gamepad';
}

interface RowProps {
  readonly binding: Binding;
  readonly onChange: (change: Change) => void;
}

function Row({ binding, onChange }: RowProps): ReactNode {
  const { action } = binding;
  const label = t(binding.label);
  const key = useKeyName(action);
  const padButton = usePadButtonName(action) ?? t(msg('None', 'gamepad button'));
  return (
    <li>
      <span>{label}</span>
      {takesPadButton(action) && (
        <Button
          className="bindings__pad"
          aria-label={t('{action} on the gamepad: {button}', { action: label, button: padButton })}
          onClick={() => onChange({ binding, device: 'gamepad' })}
        >
          {padButton}
        </Button>
      )}
      <Button
        aria-label={t('{action}: {key}', { action: label, key: key ?? '' })}
        onClick={() => onChange({ binding, device: 'keyboard' })}
      >
        {key}
      </Button>
    </li>
  );
}

interface KeyBindingsProps {
  readonly bound: Bound;
  readonly onChange: (bound: Partial<Bound>) => void;
}

export function KeyBindings({ bound: { keys, padButtons }, onChange }: KeyBindingsProps): ReactNode {
  const [change, setChange] = useState<Change | null>(null);
  const pad = useStore(padInUse);
  const close = (): void => setChange(null);
  return (
    <Panel title={t(msg('Keys', 'of the keyboard'))} aside={t('Gamepad buttons are in rings')}>
      {pad !== STANDARD_PAD && <p className="muted">{t('These buttons are for {pad} alone.', { pad })}</p>}
      <ul className="bindings">
        {BINDINGS.map((binding) => (
          <Row key={binding.action} binding={binding} onChange={setChange} />
        ))}
      </ul>
      <Button
        emblem="return-arrow"
        onClick={() => onChange({ keys: {}, padButtons: withoutStandard(padButtons) })}
      >
        {t('Restore the usual keys and buttons')}
      </Button>
      {change?.device === 'keyboard' && (
        <KeyCapture
          binding={change.binding}
          onPress={(key) => onChange({ keys: rebind(keys, change.binding.action, key) })}
          onClose={close}
        />
      )}
      {change?.device === 'gamepad' && (
        <PadCapture
          binding={change.binding}
          onPress={({ kind, control }) => {
            const bindings = rebindPad(padBindingsOf(kind, padButtons), change.binding.action, control);
            padInUse.set(kind);
            onChange({ padButtons: { ...padButtons, [kind]: bindings } });
          }}
          onClose={close}
        />
      )}
    </Panel>
  );
}

/** Any other pad has no usual buttons, and would be left with none. */
function withoutStandard(padButtons: Bound['padButtons']): Bound['padButtons'] {
  return Object.fromEntries(Object.entries(padButtons).filter(([kind]) => kind !== STANDARD_PAD));
}
