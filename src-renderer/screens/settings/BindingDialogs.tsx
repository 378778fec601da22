import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { t } from '../../../src-shared/words';
import type { Binding } from '../../input/bindings';
import { padCapture } from '../../input/gamepad';
import { STANDARD_PAD } from '../../input/pad-bindings';
import type { PadPress } from '../../input/pad-reader';
import { Dialog } from '../../ui';

/** These move focus or belong to the system, and an action on one could not be pressed. */
const RESERVED = /^(Tab|Control|Alt|Meta|F11$|$)/;

interface CaptureProps<Pressed> {
  readonly binding: Binding;
  readonly onPress: (pressed: Pressed) => void;
  readonly onClose: () => void;
}

export function KeyCapture({ binding, onPress, onClose }: CaptureProps<string>): ReactNode {
  const takesEscape = binding.action === 'back' || binding.action === 'menu';
  const take = useEffectEvent((event: KeyboardEvent) => {
    if (RESERVED.test(event.code)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.code !== 'Escape' || takesEscape) onPress(event.code);
    onClose();
  });

  useEffect(() => {
    window.addEventListener('keydown', take, { capture: true });
    return () => {
      window.removeEventListener('keydown', take, { capture: true });
    };
  }, []);

  const lines = [
    takesEscape
      ? t('Press the new key, or the old one to keep it.')
      : t('Press the new key, or Escape to keep the old one.'),
    t('If another action has that key, the two change places.'),
  ];
  return (
    <Dialog title={t(binding.label)} lines={lines} onClose={onClose}>
      {null}
    </Dialog>
  );
}

export function PadCapture({ binding, onPress, onClose }: CaptureProps<PadPress>): ReactNode {
  const take = useEffectEvent((press: PadPress) => {
    if (press.kind === STANDARD_PAD && press.control.startsWith('a')) return;
    onPress(press);
    onClose();
  });

  useEffect(() => {
    padCapture.set((press) => take(press));
    return () => padCapture.set(null);
  }, []);

  const lines = [
    t('Press the new gamepad button, or the old one to keep it.'),
    t('If another action has that button, the two change places.'),
  ];
  return (
    <Dialog title={t(binding.label)} lines={lines} onClose={onClose}>
      {null}
    </Dialog>
  );
}
