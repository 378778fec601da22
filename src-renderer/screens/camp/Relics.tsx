import type { ReactNode } from 'react';
import type { StoryView } from '../../../src-shared/views/story';
import { t } from '../../../src-shared/words';
import { Art, Term } from '../../ui';
import './story.css';

/** What the campaign has brought home, and an empty place for each thing that it has not. */
export function Relics({ story: { relics, relicsLeft } }: { readonly story: StoryView }): ReactNode {
  if (relics.length + relicsLeft === 0) return null;
  const left = t('{count, plural, one {# thing is} other {# things are}} still to be brought home.', {
    count: relicsLeft,
  });
  return (
    <div className="relics" role="group" aria-label={t('Brought home')}>
      {relics.map(({ id, name, description, art }) => (
        <Term
          key={id}
          className="relics__held"
          explanation={t('{name}: {description}', { name, description })}
        >
          <Art art={art} tone="treasure" />
          <span className="visually-hidden">{name}</span>
        </Term>
      ))}
      {relicsLeft > 0 && (
        <Term className="relics__left" explanation={left}>
          {Array.from({ length: relicsLeft }, (_, index) => (
            <i key={index} />
          ))}
          <span className="visually-hidden">{left}</span>
        </Term>
      )}
    </div>
  );
}
