import type { ContentRegistry } from '../core/content/registry';
import type { ThemeTemplate } from '../core/content/schemas/theme';
import { createRNG, type SeededRNG } from '../core/foundation';
import { originOf, type RunState } from '../core/run';

/** What every part of a run's view is made from. */
export interface Telling {
  readonly run: RunState;
  readonly content: ContentRegistry;
}

/** Lies and prose draw on streams of their own, so that looking never changes what happens. */
export function viewStream(seed: string, label: string): SeededRNG {
  return createRNG(seed).stream(`view/${label}`);
}

export function originThemeId({ run, content }: Telling): string {
  return originOf(run, content).theme ?? content.tuning.defaults.theme;
}

/** One of a theme's lists, or the default theme's where its own is empty. */
export function themeList(
  themeId: string,
  listOf: (theme: ThemeTemplate) => readonly string[],
  content: ContentRegistry,
): readonly string[] {
  const own = listOf(content.get('theme', themeId));
  return own.length > 0 ? own : listOf(content.get('theme', content.tuning.defaults.theme));
}

/** Deals from a seeded deck, so that no line comes twice before all have come once. */
export function dealt(lines: readonly string[], ordinal: number, rng: SeededRNG): string | undefined {
  return rng.shuffled(lines)[ordinal % lines.length];
}
