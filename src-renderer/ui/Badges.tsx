import type { ReactNode } from 'react';
import type { Badge } from '../../src-shared/views/parts';
import { Art } from './Art';
import { Term } from './Tooltip';

/** More names than this would wrap, and cover the doors and the shadows behind them. */
const MOST_NAMED = 4;

function EmblemBadge({ badge }: { readonly badge: Badge }): ReactNode {
  const explanation = (
    <>
      <strong>{badge.label}</strong>
      <p>{badge.explanation}</p>
    </>
  );
  return (
    <Term className="badge badge--emblem" explanation={explanation}>
      <Art art={badge.art} tone={badge.tone} />
      <span className="visually-hidden">{badge.label}</span>
    </Term>
  );
}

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
          {badge.isLasting && badges.length > MOST_NAMED ? (
            <EmblemBadge badge={badge} />
          ) : (
            <Term className="badge" explanation={badge.explanation}>
              <Art art={badge.art} tone={badge.tone} />
              {badge.label}
            </Term>
          )}
        </li>
      ))}
    </ul>
  );
}
