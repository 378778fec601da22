import type { ReactNode } from 'react';
import type { StudioView } from '../../../src-shared/channels/studio';
import { t } from '../../../src-shared/words';
import { useStore } from '../../state/store';
import { Button, Select, Slider, TextField } from '../../ui';
import { entryOptions } from './options';
import { changeSubject, rollSeed, subject } from './studio-state';

interface SubjectBarProps {
  readonly view: StudioView;
  readonly hasDungeon: boolean;
}

export function SubjectBar({ view, hasDungeon }: SubjectBarProps): ReactNode {
  const { dungeonId, seed, dread } = useStore(subject);
  const options = entryOptions(view.dungeons);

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
        <Button emblem="dice-six-faces-six" data-autofocus onClick={rollSeed}>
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
