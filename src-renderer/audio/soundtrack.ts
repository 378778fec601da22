import type { GameView } from '../../src-shared/views/game';
import { gameView } from '../game';
import { onNewView } from '../game/new-views';
import { preferences } from '../state/preferences';
import { startAmbience } from './ambience';
import { CLICK, CUE_SOUNDS, ENDING_SOUNDS } from './effects';
import { adjustMixer, createMixer } from './mixer';
import { sound, type Voice } from './voices';

function voicesOf({ screen }: GameView, before: GameView): readonly Voice[] {
  if (screen.kind === 'end' && before.screen.kind === 'run') return ENDING_SOUNDS[screen.outcome];
  if (screen.kind !== 'run') return [];
  return [...new Set(screen.cues.map(({ kind }) => kind))].flatMap((kind) => CUE_SOUNDS[kind]);
}

/** Everything heard comes from the view, as everything seen does, so sound gives no lie away. */
export function playSoundtrack(): void {
  const mixer = createMixer();
  const setMood = startAmbience(mixer);

  function followSettings(): void {
    const settings = preferences.get();
    if (settings) adjustMixer(mixer, settings);
  }

  function followGame(): void {
    const screen = gameView.get()?.screen;
    const run = screen?.kind === 'run' ? screen : null;
    setMood({ underground: run?.map.kind === 'floor', dread: (run?.dread.value ?? 0) / 100 });
  }

  preferences.subscribe(followSettings);
  document.addEventListener('visibilitychange', followSettings);
  gameView.subscribe(followGame);
  followSettings();
  followGame();

  onNewView((view, before) => sound(mixer, mixer.effects, voicesOf(view, before)));

  window.addEventListener('click', ({ target }) => {
    // A browser that held the sound back lets it start on a press.
    if (mixer.context.state === 'suspended') followSettings();
    if (target instanceof Element && target.closest('button')) sound(mixer, mixer.effects, CLICK);
  });
}
