import type { ReactNode } from 'react';
import type { StoryView } from '../../../src-shared/views/story';
import { t } from '../../../src-shared/words';
import './story.css';

interface TalkProps {
  readonly story: StoryView;
  /** The game's own advice, which is nobody's speech. */
  readonly notes: readonly string[];
}

/** What is being said at the fire, and for those who cannot see it, who is there. */
export function Talk({ story: { people, speech }, notes }: TalkProps): ReactNode {
  const speaker = people.find(({ id }) => id === speech?.speakerId);
  if (people.length + notes.length === 0) return null;
  return (
    <section className="talk" aria-label={t('At the fire')}>
      {speaker && (
        <figure className="talk__speech plate">
          <figcaption>{speaker.name}</figcaption>
          <blockquote>{speech?.text}</blockquote>
        </figure>
      )}
      <ul className="visually-hidden">
        {people.map(({ id, name, description }) => (
          <li key={id}>{t('{name}: {description}', { name, description })}</li>
        ))}
      </ul>
      {notes.length > 0 && <p className="talk__notes plate">{notes.join(' ')}</p>}
    </section>
  );
}
