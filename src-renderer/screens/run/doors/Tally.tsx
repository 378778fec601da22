import type { ReactNode } from 'react';
import type { TallyRowView } from '../../../../src-shared/views/doubts';
import { t } from '../../../../src-shared/words';
import { Art, Term } from '../../../ui';
import './doubts.css';

/** For each type of room: those seen, out of the floor's true count, and how many more the signs claim. */
export function Tally({ rows }: { readonly rows: readonly TallyRowView[] }): ReactNode {
  if (rows.length === 0) return null;
  const lines = rows.map(({ description }) => description).join('\n');
  return (
    <Term className="tally" explanation={`${t('The count of a floor’s rooms is always true.')}\n${lines}`}>
      <span className="visually-hidden">{t('Tally of rooms')}</span>
      {rows.map(({ type, art, tone, total, seen, claimed }) => (
        <span key={type} aria-hidden>
          <Art art={art} tone={tone} />
          {seen}/{total}
          {claimed > 0 && <em>+{claimed}?</em>}
        </span>
      ))}
    </Term>
  );
}
