import { Suspense, useEffect, type ReactNode } from 'react';
import { onHostChange } from './api';
import { lazyScreen } from './app/lazy-screen';
import { useRoute, type Route } from './app/navigation';
import { Notices, Toast } from './app/Notices';
import { refreshView, useGameView } from './game';
import { TitleScreen } from './screens/title/TitleScreen';
import { OnScreenKeyboard } from './ui/OnScreenKeyboard';

const CampScreen = lazyScreen(async () => (await import('./screens/camp/CampScreen')).CampScreen);
const ModsScreen = lazyScreen(async () => (await import('./screens/mods/ModsScreen')).ModsScreen);
const StudioScreen = lazyScreen(async () => (await import('./screens/studio/StudioScreen')).StudioScreen);

function GameScreen(): ReactNode {
  const screen = useGameView()?.screen;
  return screen?.kind === 'camp' ? <CampScreen view={screen} /> : null;
}

const SCREENS: Record<Route, ReactNode> = {
  title: <TitleScreen />,
  game: <GameScreen />,
  mods: <ModsScreen />,
  studio: <StudioScreen />,
  settings: null,
  credits: null,
};

export function App(): ReactNode {
  const route = useRoute();

  useEffect(() => void refreshView(), [route]);
  useEffect(() => onHostChange('game', () => void refreshView()), []);

  return (
    <div className="app">
      <div className="app__screen">
        <Suspense>{SCREENS[route]}</Suspense>
      </div>
      <Notices />
      <Toast />
      <OnScreenKeyboard />
    </div>
  );
}
