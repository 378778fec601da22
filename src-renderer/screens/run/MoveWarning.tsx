import { useEffect, type ReactNode } from 'react';
import type { Command } from '../../../src-shared/commands';
import { t } from '../../../src-shared/words';
import { gameView, send } from '../../game';
import { createStore, useStore } from '../../state/store';
import { ChoiceButton, Dialog } from '../../ui';

interface WarnedMove {
  readonly command: Command;
  readonly warning: string;
}

const pending = createStore<WarnedMove | null>(null);

function dismiss(): void {
  pending.set(null);
}

/** A map has no room to print a warning, so a move made on one waits until the player has read it. */
export function sendMove(command: Command, warning: string | null | undefined): void {
  if (warning) pending.set({ command, warning });
  else send(command);
}

export function MoveWarning(): ReactNode {
  const move = useStore(pending);
  // A warning holds only for the view that gave it.
  useEffect(() => gameView.subscribe(dismiss), []);
  if (!move) return null;
  return (
    <Dialog title={t('Go on?')} onClose={dismiss}>
      <div className="choices choices--column">
        <ChoiceButton
          index={0}
          face={{ label: t('Go on'), art: { emblem: 'footsteps', imageId: null }, warning: move.warning }}
          onChoose={() => {
            dismiss();
            send(move.command);
          }}
        />
      </div>
    </Dialog>
  );
}
