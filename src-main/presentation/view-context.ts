import { HERO, scopeOf } from '../core/combatant';
import { type ContentRegistry, originOf, type ThemeTemplate, watcherOf } from '../core/content';
import { leastDread } from '../core/dread';
import type { Situation } from '../core/engine';
import type { SeededRNG } from '../core/foundation';
import type { CardContext } from './cards/figure-text';
import { theName } from './wording';

/** What every part of a run's view is made from. */
export type ViewContext = Situation;

/** For the cards of what the hero owns. */
export function heroCard(context: ViewContext): CardContext {
  const { run, content } = context;
  return { content, scope: scopeOf(context, { self: HERO }), leastDread: leastDread(run, content) };
}

/** As it stands inside a sentence. A pack or a dungeon may have its own. */
export function watcherName({ run, content }: ViewContext): string {
  return theName(content.get('monster', watcherOf(originOf(run, content), content)).name);
}

export function originThemeId({ run, content }: ViewContext): string {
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
