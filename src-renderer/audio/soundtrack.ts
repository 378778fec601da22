import type { MusicView } from '../../src-shared/views/audio';
import { onHostChange } from '../api';
import { trail } from '../app/navigation';
import { gameView } from '../game';
import { onNewView } from '../game/new-views';
import { preferences } from '../state/preferences';
import { startAmbience } from './ambience';
import { audition } from './audition';
import { onDoorHeard } from './doors';
import { CLICK, DOOR_VOICES } from './effects';
import { heardBetween, musicFor } from './heard';
import { adjustMixer, createMixer, levelOf } from './mixer';
import { createConductor } from './music/conductor';
import { createLoop, playRecording } from './recordings';
import { sound } from './voices';

/** Between the sounds of one turn, so that a blow and its answer are heard as two. */
const GAP_SECONDS = 0.18;

/** Everything heard comes from the view, as everything seen does, so sound gives no lie away. */
export function playSoundtrack(): void {
  const mixer = createMixer();
  const setMood = startAmbience(mixer);
  const loopAmbience = createLoop(mixer, mixer.ambience);
  const loopMusic = createLoop(mixer, mixer.music);
  const conductor = createConductor();

  function followGame(): void {
    const [view, settings, routes] = [gameView.get(), preferences.get(), trail.get()];
    if (!view || !settings) return;
    const run = view.screen.kind === 'run' && routes.includes('game') ? view.screen : null;
    const dread = (run?.dread.value ?? 0) / 100;
    const level = levelOf(settings, 'musicVolume');
    const tried = audition.get();
    const wanted: MusicView = tried ? { kind: 'score', id: tried.scoreId } : musicFor(view, routes);
    const music = level > 0 ? wanted : null;
    const ambience = run?.audio.ambience ?? null;
    const air = run?.map.kind === 'floor' ? 'underground' : 'open';

    setMood({ air: ambience === null ? air : 'recorded', isUnderMusic: music !== null, dread });
    loopAmbience(ambience, 0);
    loopMusic(music?.kind === 'recording' ? music.id : null, dread);
    conductor.follow({
      scoreId: music?.kind === 'score' ? music.id : null,
      level,
      tension: tried?.tension ?? { dread, isFight: Boolean(run?.foes.length) },
      effects: settings.effects ?? 'fewer',
    });
  }

  function followSettings(): void {
    const settings = preferences.get();
    if (settings) adjustMixer(mixer, settings);
    followGame();
  }

  preferences.subscribe(followSettings);
  document.addEventListener('visibilitychange', followSettings);
  gameView.subscribe(followGame);
  trail.subscribe(followGame);
  audition.subscribe(followGame);
  onHostChange('packs', conductor.reload);
  followSettings();

  onNewView((view, before) => {
    const { voices, recordings } = heardBetween(before, view);
    sound(mixer, mixer.effects, voices);
    recordings.forEach((soundId, index) => void playRecording(mixer, soundId, index * GAP_SECONDS));
  });

  onDoorHeard((heard) => {
    const screen = gameView.get()?.screen;
    const soundId = screen?.kind === 'run' ? screen.audio.cues[heard] : undefined;
    if (soundId === undefined) sound(mixer, mixer.effects, DOOR_VOICES[heard]);
    else void playRecording(mixer, soundId);
  });

  window.addEventListener('click', ({ target }) => {
    // A browser that held the sound back lets it start on a press.
    if (mixer.context.state === 'suspended') followSettings();
    if (target instanceof Element && target.closest('button')) sound(mixer, mixer.effects, CLICK);
  });
}
