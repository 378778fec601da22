import { gameView } from '../game';
import { onNewView } from '../game/new-views';
import { preferences } from '../state/preferences';
import { startAmbience } from './ambience';
import { CLICK, CUE_SOUNDS, ENDING_SOUNDS } from './effects';
import { adjustMixer, createMixer } from './mixer';
import { sound } from './voices';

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

  onNewView(({ screen }, before) => {
    if (screen.kind === 'end' && before.screen.kind === 'run')
      sound(mixer, mixer.effects, ENDING_SOUNDS[screen.outcome]);
    if (screen.kind !== 'run') return;
    for (const kind of new Set(screen.cues.map((cue) => cue.kind)))
      sound(mixer, mixer.effects, CUE_SOUNDS[kind]);
  });

  window.addEventListener('click', ({ target }) => {
    // A browser that held the sound back lets it start on a press.
    if (mixer.context.state === 'suspended') followSettings();
    if (target instanceof Element && target.closest('button')) sound(mixer, mixer.effects, CLICK);
  });
}
