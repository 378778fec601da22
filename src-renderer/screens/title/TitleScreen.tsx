import { useEffect, type ReactNode } from 'react';
import type { GameView } from '../../../src-shared/views/game';
import { type Message, msg, t } from '../../../src-shared/words';
import { goTo, type Route } from '../../app/navigation';
import { send, useGameView } from '../../game';
import { Vista } from '../../scene/Vista';
import { ChoiceButton } from '../../ui/ChoiceButton';
import { Glyph } from '../../ui/Glyph';
import { labelled } from '../../ui/labelled';
import { quit } from '../saves/quit';
import './title.css';

const PLACES: readonly { route: Route; label: Message; emblem: string }[] = [
  { route: 'mods', label: msg('Mods'), emblem: 'spell-book' },
  { route: 'studio', label: msg('Studio'), emblem: 'quill-ink' },
  { route: 'settings', label: msg('Settings'), emblem: 'cog' },
  { route: 'credits', label: msg('Credits'), emblem: 'scroll-unfurled' },
];

/** What the first button leads to. */
function wayIn(view: GameView | null): { label: string; detail: string } {
  if (view?.question) return { label: t('See to your saves'), detail: view.question.title };
  const screen = view?.playtest ? undefined : view?.screen;
  if (screen?.kind === 'run') return { label: t('Continue'), detail: `${screen.title} · ${screen.subtitle}` };
  if (screen?.kind === 'end') return { label: t('Continue'), detail: t('See how your last run ended') };
  return { label: t('Play'), detail: view?.home.invitation ?? '' };
}

export function TitleScreen(): ReactNode {
  const view = useGameView();
  const isPlaytest = view?.playtest;
  // A reloaded page opens here. The title leads to the player's own game, so a playtest ends.
  useEffect(() => {
    if (isPlaytest) send({ type: 'endPlaytest' });
  }, [isPlaytest]);

  return (
    <div className="screen">
      {view && <Vista name="gate" imageId={view.title.backdropId} />}
      <main className="title">
        {view && <h1>{view.title.name}</h1>}
        <p className="title__motto">{view?.title.tagline}</p>
        <nav className="title__menu" aria-label={t('Main menu')}>
          <ChoiceButton
            index={0}
            face={{ ...wayIn(view), art: { emblem: 'torch', imageId: null }, tone: 'treasure' }}
            onChoose={() => goTo('game')}
          />
          {labelled(PLACES).map(({ route, label, emblem }, index) => (
            <ChoiceButton
              key={route}
              index={index + 1}
              face={{ label, art: { emblem, imageId: null }, tone: 'muted' }}
              onChoose={() => goTo(route)}
            />
          ))}
          <ChoiceButton
            index={PLACES.length + 1}
            face={{ label: t('Quit'), art: { emblem: 'exit-door', imageId: null }, tone: 'muted' }}
            onChoose={() => void quit()}
          />
        </nav>
        <p className="title__prompts" aria-hidden>
          <Glyph action="up" /> <Glyph action="down" /> {t(msg('Move', 'in a menu'))}{' '}
          <Glyph action="confirm" /> {t('Choose')}
        </p>
      </main>
    </div>
  );
}
