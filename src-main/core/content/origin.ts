import type { ContentRegistry } from './registry';
import type { DungeonTemplate } from './schemas/dungeon';
import type { MonsterTemplate } from './schemas/monster';

/** The fields that every place that can be entered from camp has. */
export type Origin = Pick<
  DungeonTemplate,
  | 'id'
  | 'name'
  | 'summary'
  | 'art'
  | 'theme'
  | 'loot'
  | 'startingKit'
  | 'blessings'
  | 'triggers'
  | 'watcherId'
  | 'dread'
> &
  Pick<DungeonTemplate, 'rule'>;

export function originOf({ dungeonId }: { readonly dungeonId: string }, content: ContentRegistry): Origin {
  return content.find('dungeon', dungeonId) ?? content.get('wilds', dungeonId);
}

export function kitOfHero(heroId: string, content: ContentRegistry): readonly string[] {
  return content.get('hero', heroId).startingKit ?? content.tuning.defaults.startingKit;
}

export function kitOf(
  origin: Origin,
  content: ContentRegistry,
  heroId = content.tuning.defaults.hero,
): readonly string[] {
  return origin.startingKit ?? kitOfHero(heroId, content);
}

export function watcherOf(origin: Origin, content: ContentRegistry): string {
  return origin.watcherId ?? content.tuning.defaults.watcherId;
}

export function dreadPerTurn(origin: Origin, content: ContentRegistry): number {
  return origin.dread?.perTurn ?? content.tuning.dread.explorationTurn;
}

/** Undefined where the tuning names none, or a pack has disabled it. Then a death leaves no shade. */
export function shadeMonsterOf(content: ContentRegistry): MonsterTemplate | undefined {
  const { shade } = content.tuning.defaults;
  const monster = shade ? content.get('monster', shade) : undefined;
  return monster?.disabled ? undefined : monster;
}
