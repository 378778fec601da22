import type { ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import type { PageView } from '../../../src-shared/views/story';
import { t } from '../../../src-shared/words';
import { Actor } from '../../figures/Actor';
import { useGameView } from '../../game';
import { Painting } from '../../scene/Painting';
import { Vista } from '../../scene/Vista';
import { Buildings } from '../camp/Buildings';
import { Figures } from '../camp/Figures';
import { Fireside } from '../camp/Fireside';
import '../camp/camp.css';

export function PageScene({ page, camp }: { readonly page: PageView; readonly camp: CampView }): ReactNode {
  const { scene, backdropId, portrait, people, breaks } = page;
  const home = useGameView()?.home;
  return (
    <>
      {scene === 'dark' ? (
        <div className="ending__dark" aria-hidden>
          <Painting imageId={backdropId}>{null}</Painting>
        </div>
      ) : (
        <Vista name={scene} imageId={backdropId ?? (scene === 'camp' ? home?.backdropId : null)}>
          {scene === 'camp' && (
            <>
              <Buildings works={camp.works} />
              <Fireside hero={camp.hero} people={people} breakingId={breaks} />
            </>
          )}
        </Vista>
      )}
      {portrait && (
        <div key={portrait.of} className="ending__portrait">
          <Actor of={portrait.of} art={portrait.art} shadow={scene === 'dark' ? null : -0.6} />
        </div>
      )}
    </>
  );
}

/** It stays while its page changes, so that a screen reader reads each new one. */
export function PageText({ page: { title, text, flaws, figures } }: { readonly page: PageView }): ReactNode {
  return (
    <article className="ending__text" aria-live="polite" aria-atomic tabIndex={0}>
      <div key={title + text.join()}>
        <h1>{title}</h1>
        {text.map((paragraph, index) => (
          <p key={index}>{paragraph}</p>
        ))}
        {flaws.length > 0 && (
          <>
            <h2>{t('What gave it away')}</h2>
            <ul>
              {flaws.map((flaw, index) => (
                <li key={index}>{flaw}</li>
              ))}
            </ul>
          </>
        )}
        <Figures figures={figures} />
      </div>
    </article>
  );
}
