import type { Sitter } from '../../../src-shared/channels/figures';
import type { ContentRegistry } from '../../core/content';
import { emblem, heroArt, monsterArt } from '../art';

/** Heroes and monsters, with a figure or without, and then every other figure by its id. */
export function presentSitters(content: ContentRegistry): Sitter[] {
  const [heroes, monsters] = [content.all('hero'), content.all('monster')];
  const worn = new Set([...heroes, ...monsters].map(({ figure }) => figure));
  const others = content.all('figure').filter(({ id }) => !worn.has(id));
  return [
    ...heroes.map((hero) => ({ id: hero.id, name: hero.name, art: heroArt(hero) })),
    ...monsters.map((monster) => ({ id: monster.id, name: monster.name, art: monsterArt(monster) })),
    ...others.map(({ id }) => ({ id, name: id, art: emblem('puppet') })),
  ];
}
