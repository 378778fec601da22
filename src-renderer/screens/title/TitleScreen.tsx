import { useEffect, type ReactNode } from 'react';
import type { GameView } from '../../../src-shared/views/game';
import { type Message, msg, t } from '../../../src-shared/words';
import { goTo, type Route } from '../../app/navigation';
import { refreshView, send, useGameView } from '../../game';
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

interface Entry {
  readonly label: string;
  readonly detail?: string;
  readonly emblem: string;
  readonly choose: () => void;
}

function waysIn(view: GameView | null): Entry[] {
  const { screen, question } = view ?? {};
  const play = { ...wayIn(view), emblem: 'torch', choose: () => goTo('game') };
  const isNew = screen?.kind === 'camp' && screen.isNewcomer && !question;
  const prologue = isNew ? screen.prologues.find(({ locked }) => locked === null) : undefined;
  if (!prologue) return [play];
  const begin = (): void => {
    send({ type: 'startRun', dungeonId: prologue.id });
    // Answered after the command, so that the camp is never glimpsed on the way.
    void refreshView().then(() => goTo('game'));
  };
  return [
    {
      label: t('Begin'),
      detail: t('The prologue: {name}', { name: prologue.name }),
      emblem: 'candle-light',
      choose: begin,
    },
    { ...play, detail: t('Skip the prologue') },
  ];
}

function menuOf(view: GameView | null): Entry[] {
  return [
    ...waysIn(view),
    ...labelled(PLACES).map(({ route, label, emblem }) => ({ label, emblem, choose: () => goTo(route) })),
    { label: t('Quit'), emblem: 'exit-door', choose: () => void quit() },
  ];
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
          {menuOf(view).map(({ emblem, choose, ...face }, index) => (
            <ChoiceButton
              key={emblem}
              index={index}
              face={{ ...face, art: { emblem, imageId: null }, tone: index === 0 ? 'treasure' : 'muted' }}
              onChoose={choose}
            />
          ))}
        </nav>
        <p className="title__prompts" aria-hidden>
          <Glyph action="up" /> <Glyph action="down" /> {t(msg('Move', 'in a menu'))}{' '}
          <Glyph action="confirm" /> {t('Choose')}
        </p>
      </main>
    </div>
  );
}
