import type { ReactNode } from 'react';
import type { Figure } from '../../../src-shared/views/camp';

interface FiguresProps {
  readonly figures: readonly Figure[];
  /** Tallies are short numbers side by side. Lines are a sentence each. */
  readonly variant?: 'tallies' | 'lines';
}

export function Figures({ figures, variant = 'tallies' }: FiguresProps): ReactNode {
  if (figures.length === 0) return null;
  return (
    <dl className={`camp-${variant}`}>
      {figures.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
