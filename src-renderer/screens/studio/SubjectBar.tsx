import type { ReactNode } from 'react';
import type { StudioView } from '../../../src-shared/channels/studio';
import { t } from '../../../src-shared/words';
import { useStore } from '../../state/store';
import { Button, Select, Slider, TextField } from '../../ui';
import { entryOptions } from './options';
import { changeSubject, openTab, subject } from './studio-state';

const LARGEST_ROLLED_SEED = 99_999;

export function SubjectBar({ view }: { readonly view: StudioView }): ReactNode {
  const { dungeonId, seed, dread } = useStore(subject);
  const options = entryOptions(view.dungeons);
  const hasDungeon = useStore(openTab) !== 'arena';

  return (
    <div className="studio__subject plate" data-region>
      {hasDungeon && (
        <Select
          label={t('Dungeon')}
          value={options.find(({ value }) => value === dungeonId)?.value ?? view.dungeonId}
          options={options}
          onChange={(id) => {
            changeSubject({ dungeonId: id });
          }}
        />
      )}
      <div className="row">
        <TextField
          label={t('Seed')}
          value={seed}
          placeholder="1"
          maxLength={view.maxSeedLength}
          onChange={(text) => {
            changeSubject({ seed: text });
          }}
        />
        <Button
          emblem="dice-six-faces-six"
          data-autofocus
          onClick={() => {
            changeSubject({ seed: String(Math.ceil(Math.random() * LARGEST_ROLLED_SEED)) });
          }}
        >
          {t('New seed')}
        </Button>
      </div>
      <Slider
        label={t('Dread')}
        min={0}
        max={100}
        step={5}
        value={dread}
        onChange={(level) => {
          changeSubject({ dread: level });
        }}
      />
    </div>
  );
}
