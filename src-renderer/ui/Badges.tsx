import type { ReactNode } from 'react';
import type { Badge } from '../../src-shared/views/parts';
import { Art } from './Art';
import { Term } from './Tooltip';

export function Badges({
  label,
  badges,
}: {
  readonly label: string;
  readonly badges: readonly Badge[];
}): ReactNode {
  if (badges.length === 0) return null;
  return (
    <ul className="badges" aria-label={label}>
      {badges.map((badge) => (
        <li key={badge.id}>
          <Term className="badge" explanation={badge.explanation}>
            <Art art={badge.art} tone={badge.tone} />
            {badge.label}
          </Term>
        </li>
      ))}
    </ul>
  );
}
