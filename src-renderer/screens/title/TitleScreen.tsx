import type { ReactNode } from 'react';
import { goTo, type Route } from '../../app/navigation';
import { api } from '../../api';
import { useGameView } from '../../game';
import { Vista } from '../../scene/Vista';
import { showToast } from '../../state/toasts';
import { ChoiceButton } from '../../ui/ChoiceButton';
import { Glyph } from '../../ui/Glyph';
import './title.css';

const PLACES: readonly { route: Route; label: string; emblem: string }[] = [
  { route: 'mods', label: 'Mods', emblem: 'spell-book' },
  { route: 'studio', label: 'Studio', emblem: 'quill-ink' },
  { route: 'settings', label: 'Settings', emblem: 'cog' },
  { route: 'credits', label: 'Credits', emblem: 'scroll-unfurled' },
];

/** A desktop window is gone before the answer comes. A browser's tab stays, and must say why it is idle. */
async function quit(): Promise<void> {
  await api.quit(null);
  showToast('info', 'The game is saved and has stopped. You can close this tab.');
}

export function TitleScreen(): ReactNode {
  const screen = useGameView()?.screen;
  const play =
    screen?.kind === 'run'
      ? { label: 'Continue', detail: `${screen.title} · ${screen.subtitle}` }
      : { label: 'Play', detail: 'The fire is lit at camp' };

  return (
    <div className="screen">
      <Vista name="gate" />
      <main className="title">
        <h1>Dreadward</h1>
        <p className="title__motto">Go down. Come back. Trust less the deeper you go.</p>
        <nav className="title__menu" aria-label="Main menu">
          <ChoiceButton
            index={0}
            face={{ ...play, art: { emblem: 'torch', imageId: null }, tone: 'treasure' }}
            onChoose={() => goTo('game')}
          />
          {PLACES.map(({ route, label, emblem }, index) => (
            <ChoiceButton
              key={route}
              index={index + 1}
              face={{ label, art: { emblem, imageId: null }, tone: 'muted' }}
              onChoose={() => goTo(route)}
            />
          ))}
          <ChoiceButton
            index={PLACES.length + 1}
            face={{ label: 'Quit', art: { emblem: 'exit-door', imageId: null }, tone: 'muted' }}
            onChoose={() => void quit()}
          />
        </nav>
        <p className="title__prompts" aria-hidden>
          <Glyph action="up" /> <Glyph action="down" /> Move <Glyph action="confirm" /> Choose
        </p>
      </main>
    </div>
  );
}
