import type { ReactNode } from 'react';
import type { DungeonCard } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { Select } from '../../ui';

interface DepthSelectProps {
  readonly depths: DungeonCard['depths'];
  readonly level: number;
  readonly onChange: (level: number) => void;
}

function labelOf({ level, rules: [newest], isWon }: DungeonCard['depths'][number]): string {
  const values = { level, rule: newest?.label ?? t('No added rule') };
  return isWon ? t('{level} · {rule} (won)', values) : t('{level} · {rule}', values);
}

export function DepthSelect({ depths, level, onChange }: DepthSelectProps): ReactNode {
  if (depths.length === 0) return null;
  return (
    <Select
      label={t('Depth')}
      value={String(level)}
      options={depths.map((depth) => ({ value: String(depth.level), label: labelOf(depth) }))}
      onChange={(value) => onChange(Number(value))}
    />
  );
}
