import { Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { t } from '../src-shared/words';
import { onHostChange } from './api';
import { language } from './app/language';
import { lazyScreen } from './app/lazy-screen';
import { useRoute, type Route } from './app/navigation';
import { Notices, Toast } from './app/Notices';
import { pickEffectsOnFirstLaunch } from './app/effects';
import { refreshView, useGameView } from './game';
import { PackDropZone } from './screens/mods/PackDropZone';
import { QuestionScreen } from './screens/saves/QuestionScreen';
import { QuitDialog } from './screens/saves/QuitDialog';
import { TitleScreen } from './screens/title/TitleScreen';
import { useStore } from './state/store';
import { loadEmblems } from './ui/emblem-paths';
import { OnScreenKeyboard } from './ui/OnScreenKeyboard';
import { ScreenFrame } from './ui/ScreenFrame';

const CampScreen = lazyScreen(async () => (await import('./screens/camp/CampScreen')).CampScreen);
const ModsScreen = lazyScreen(async () => (await import('./screens/mods/ModsScreen')).ModsScreen);
const StudioScreen = lazyScreen(async () => (await import('./screens/studio/StudioScreen')).StudioScreen);
const RunScreen = lazyScreen(async () => (await import('./screens/run/RunScreen')).RunScreen);
const RunEndScreen = lazyScreen(async () => (await import('./screens/end/RunEndScreen')).RunEndScreen);
const SettingsScreen = lazyScreen(
  async () => (await import('./screens/settings/SettingsScreen')).SettingsScreen,
);
const CreditsScreen = lazyScreen(async () => (await import('./screens/credits/CreditsScreen')).CreditsScreen);
const EndingScreen = lazyScreen(async () => (await import('./screens/ending/EndingScreen')).EndingScreen);

function GameScreen(): ReactNode {
  const { screen, question, home } = useGameView() ?? {};
  if (question) return <QuestionScreen key={question.title} question={question} />;
  switch (screen?.kind) {
    case 'camp':
      return home && <CampScreen view={screen} home={home} />;
    case 'run':
      return <RunScreen view={screen} />;
    case 'end':
      return <RunEndScreen view={screen} />;
    case undefined:
      return (
        <ScreenFrame title="Dreadward" subtitle={t('Waiting for the game to answer')}>
          {null}
        </ScreenFrame>
      );
  }
}

/** The title's menu needs none of these. They load behind it, so that no later key press waits for one. */
function loadTheRest(): void {
  void loadEmblems().then(() => requestIdleCallback(pickEffectsOnFirstLaunch, { timeout: 1000 }));
  for (const screen of [CampScreen, RunScreen, RunEndScreen, SettingsScreen]) void screen.preload();
}

const SCREENS: Record<Route, ComponentType> = {
  title: TitleScreen,
  game: GameScreen,
  ending: EndingScreen,
  mods: ModsScreen,
  studio: StudioScreen,
  settings: SettingsScreen,
  credits: CreditsScreen,
};

export function App(): ReactNode {
  const route = useRoute();
  const Screen = SCREENS[route];
  // Every word on the page follows the language, so all of it is drawn again.
  useStore(language);

  useEffect(() => void refreshView(), [route]);
  useEffect(() => {
    requestAnimationFrame(() => requestIdleCallback(loadTheRest, { timeout: 300 }));
  }, []);
  useEffect(() => onHostChange('game', () => void refreshView()), []);

  return (
    <div className="app">
      <div className="app__screen">
        <Suspense>
          <Screen />
        </Suspense>
      </div>
      <Notices />
      <QuitDialog />
      <Toast />
      <PackDropZone />
      <OnScreenKeyboard />
    </div>
  );
}
