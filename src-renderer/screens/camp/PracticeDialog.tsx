import { useState, type ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import { msg, t } from '../../../src-shared/words';
import { send } from '../../game';
import { ChoiceButton, Dialog, Select, TextField } from '../../ui';
import { DepthSelect } from './DepthSelect';

const TERMS = msg(
  'A seed is the same dungeon for everyone. You take the starting kit, and nothing in camp changes.',
);

interface PracticeDialogProps {
  readonly view: CampView;
  readonly onClose: () => void;
}

export function PracticeDialog({ view, onClose }: PracticeDialogProps): ReactNode {
  const open = view.dungeons.filter(({ locked }) => locked === null);
  const [chosenId, setChosenId] = useState<string | null>(null);
  const [typed, setTyped] = useState('');
  const [level, setLevel] = useState(0);
  const { id: dungeonId = '', depths = [] } = open.find(({ id }) => id === chosenId) ?? open[0] ?? {};
  const depth = depths.some((each) => each.level === level) ? level : 0;
  const seed = typed.trim();
  const play = (chosenSeed: string): void => {
    if (chosenSeed !== '') send({ type: 'startRun', dungeonId, depth, seed: chosenSeed });
  };

  return (
    <Dialog title={t('Practice')} lines={[t(TERMS)]} onClose={onClose}>
      <Select
        label={t('Dungeon')}
        value={dungeonId}
        options={open.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setChosenId}
      />
      <DepthSelect depths={depths} level={depth} onChange={setLevel} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          play(seed);
        }}
      >
        <TextField
          label={t('Seed')}
          data-autofocus
          placeholder={t('Any text')}
          maxLength={view.maxSeedLength}
          value={typed}
          onChange={setTyped}
        />
      </form>
      <div className="choices choices--column">
        <ChoiceButton
          index={null}
          face={{
            label: t('Play today’s seed'),
            detail: view.dailySeed,
            art: { emblem: 'calendar', imageId: null },
            tone: 'mystery',
          }}
          onChoose={() => {
            play(view.dailySeed);
          }}
        />
        <ChoiceButton
          index={null}
          face={{
            label: t('Play your seed'),
            detail: seed,
            art: { emblem: 'quill-ink', imageId: null },
            tone: 'mystery',
            unavailable: seed === '' ? t('Type or paste a seed first') : null,
          }}
          onChoose={() => {
            play(seed);
          }}
        />
      </div>
    </Dialog>
  );
}
