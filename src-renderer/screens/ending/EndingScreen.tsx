import { useEffect, useState, type ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import type { EndingView } from '../../../src-shared/views/story';
import { t } from '../../../src-shared/words';
import { goBack } from '../../app/navigation';
import { send, useGameView } from '../../game';
import { Button, ChoiceButton, Choices, Panel } from '../../ui';
import { CreditsScreen } from '../credits/CreditsScreen';
import { PageScene, PageText } from './Page';
import './ending.css';

const ONWARD = { id: 'turnPage', art: { emblem: 'open-book', imageId: null }, tone: 'treasure' } as const;

function ClosingCredits({ ending: { title, credits } }: { readonly ending: EndingView }): ReactNode {
  return (
    <CreditsScreen frame={{ backdrop: 'dawn', backLabel: t('Return to camp') }}>
      <Panel title={title} className="ending__credits" tabIndex={0} data-autofocus>
        {credits.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <p>{t('Thank you for playing.')}</p>
      </Panel>
    </CreditsScreen>
  );
}

function Pages({ ending, camp }: { readonly ending: EndingView; readonly camp: CampView }): ReactNode {
  const [index, setIndex] = useState(0);
  const page = ending.pages[index];
  if (!page) return <ClosingCredits ending={ending} />;

  const isLast = index === ending.pages.length - 1;
  function turnPage(): void {
    // An ending with a last call has been written down with its answer.
    if (isLast && ending.isDue) send({ type: 'endCampaign' });
    setIndex(index + 1);
  }

  return (
    <div className="screen">
      <PageScene page={page} camp={camp} />
      <main className="screen__main ending">
        <div className="ending__page plate">
          <PageText page={page} />
          {page.choices.length > 0 ? (
            <Choices choices={page.choices} />
          ) : (
            <ChoiceButton
              index={0}
              face={{ ...ONWARD, label: isLast ? t('The end') : t('Go on') }}
              onChoose={turnPage}
            />
          )}
          <div className="ending__ways">
            {index > 0 && (
              <Button variant="quiet" action="previous" onClick={() => setIndex(index - 1)}>
                {t('Turn back')}
              </Button>
            )}
            <Button variant="quiet" action="back" onClick={goBack}>
              {ending.isDue ? t('Not now') : t('Close')}
            </Button>
          </div>
        </div>
      </main>
    </div>
  );
}

export function EndingScreen(): ReactNode {
  const view = useGameView();
  const camp = view?.screen.kind === 'camp' && !view.question ? view.screen : undefined;
  const ending = camp?.story.ending;
  // A pack can be taken away, or another save arrive, while it is being read.
  const isGone = !ending;
  useEffect(() => {
    if (isGone) goBack();
  }, [isGone]);
  return ending && <Pages ending={ending} camp={camp} />;
}
