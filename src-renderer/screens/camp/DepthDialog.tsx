import { useState, type ReactNode } from 'react';
import type { DungeonCard } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { send } from '../../game';
import { ChoiceButton, Dialog } from '../../ui';
import { DepthSelect } from './DepthSelect';
import { Figures } from './Figures';

interface DepthDialogProps {
  readonly dungeon: DungeonCard;
  readonly onClose: () => void;
}

/** It opens on the deepest, so that one more press takes up the next challenge. */
export function DepthDialog({ dungeon, onClose }: DepthDialogProps): ReactNode {
  const { id, name, art, depths, shade } = dungeon;
  const [chosen, setChosen] = useState<number | null>(null);
  const depth = depths.find(({ level }) => level === chosen) ?? depths.at(-1);
  if (!depth) return null;
  const lines = [
    t('Each depth adds a rule to those before it. A win opens the next.'),
    ...(shade ? [shade] : []),
  ];
  return (
    <Dialog title={name} lines={lines} onClose={onClose}>
      <DepthSelect depths={depths} level={depth.level} onChange={setChosen} />
      <div className="choices choices--column">
        <ChoiceButton
          index={null}
          face={{
            label: t('Set out at depth {depth}', { depth: depth.level }),
            detail: depth.pay || t('The usual loot'),
            warning: depth.wager,
            art,
            tone: 'treasure',
          }}
          onChoose={() => send({ type: 'startRun', dungeonId: id, depth: depth.level })}
        />
      </div>
      {depth.rules.length > 0 && (
        <section className="depth-rules" aria-label={t('Rules at this depth')} tabIndex={0}>
          <Figures figures={depth.rules} variant="lines" />
        </section>
      )}
    </Dialog>
  );
}
