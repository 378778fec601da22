import type { ReactNode } from 'react';
import type { Figure } from '../../../src-shared/views/camp';

interface FiguresProps {
  readonly figures: readonly Figure[];
  /** Tallies are short numbers side by side. Lines are a sentence each. Codes are lines that are in no language. */
  readonly variant?: 'tallies' | 'lines' | 'codes';
}

export function Figures({ figures, variant = 'tallies' }: FiguresProps): ReactNode {
  if (figures.length === 0) return null;
  return (
    <dl className={variant === 'tallies' ? 'camp-tallies' : 'camp-lines'}>
      {figures.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd translate={variant === 'codes' ? 'no' : undefined}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
