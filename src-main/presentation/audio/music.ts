import type { MusicView } from '../../../src-shared/views/audio';
import type { ContentRegistry } from '../../core/content';

export function presentMusic(id: string | undefined): MusicView {
  if (id === undefined) return null;
  return { kind: id.includes('/') ? 'recording' : 'score', id };
}

/** One of a theme's pieces, or the default theme's where it names none. */
export function themeMusic(
  themeId: string,
  field: 'music' | 'bossMusic' | 'endingMusic',
  content: ContentRegistry,
): MusicView {
  return presentMusic(
    content.get('theme', themeId)[field] ?? content.get('theme', content.tuning.defaults.theme)[field],
  );
}
