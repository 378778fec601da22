import type { MusicView } from '../../src-shared/views/audio';
import type { GameView } from '../../src-shared/views/game';
import type { Route } from '../app/navigation';
import { CUE_SOUNDS, ENDING_SOUNDS } from './effects';
import type { Voice } from './voices';

export interface Heard {
  readonly voices: readonly Voice[];
  /** The ids of a pack's sounds, in order. */
  readonly recordings: readonly string[];
}

/** What a command sounds like, from the views before and after it. */
export function heardBetween(before: GameView, { screen }: GameView): Heard {
  if (screen.kind === 'end' && before.screen.kind === 'run')
    return { voices: ENDING_SOUNDS[screen.outcome], recordings: [] };
  if (screen.kind !== 'run') return { voices: [], recordings: [] };

  const { deeds, entrances } = screen.audio;
  const replaced: Partial<Record<string, string>> = screen.audio.cues;
  const kinds = [...new Set(screen.cues.map(({ kind }) => kind))];
  const present = before.screen.kind === 'run' ? before.screen.audio.entrances.map(({ key }) => key) : [];
  const entering = entrances.filter(({ key }) => !present.includes(key)).map(({ soundId }) => soundId);
  return {
    voices: kinds.flatMap((kind) => (replaced[kind] ? [] : CUE_SOUNDS[kind])),
    recordings: [...new Set([...deeds, ...kinds.flatMap((kind) => replaced[kind] ?? []), ...entering])],
  };
}

/** The settings keep the music of the screen that they were opened from, so that its volume can be judged. */
export function musicFor({ screen, title, home }: GameView, routes: readonly Route[]): MusicView {
  if (!routes.includes('game')) return title.music;
  if (screen.kind === 'run') return screen.audio.music;
  if (screen.kind === 'camp' && routes.includes('ending')) return screen.story.ending?.music ?? home.music;
  return (screen.kind === 'end' ? screen.music : null) ?? home.music;
}
