import { type Hero, maxHealthOf } from '../../core/combatant';
import { type Effect, kitOf } from '../../core/content';
import { toRange } from '../../core/foundation';
import { outfitHero } from '../../core/hero';
import { healingOf } from '../../core/items';
import type { Source } from './facts';

/** A chain of more events than this gets the benefit of the doubt. */
const MOST_EVENTS = 64;

/** Whether these effects kill a hero who has the starting kit and full health, however the dice fall. */
export function surelyKills(effects: readonly Effect[], { template, registry }: Source): boolean {
  if (!effects.some(({ type }) => type === 'health' || type === 'blessing' || type === 'event')) return false;
  const { hero: outfitted } = outfitHero(kitOf(template, registry), [], registry);
  const start = { ...outfitted, blessings: template.blessings ?? [] };
  let followed = 0;

  function after(hero: Hero, effect: Effect): Hero {
    if (hero.health <= 0) return hero;
    const isSure = (effect.chance ?? 1) === 1;
    if (effect.type === 'health' && effect.target === 'hero') {
      const [, best] = toRange(effect.amount);
      const change = best > 0 ? healingOf(hero, best, registry) : isSure ? best : 0;
      return { ...hero, health: Math.min(maxHealthOf(hero, registry), hero.health + change) };
    }
    if (effect.type !== 'blessing' || !isSure) return hero;
    const blessed = { ...hero, blessings: [...hero.blessings, effect.blessing] };
    const most = maxHealthOf(blessed, registry);
    const health = Math.min(most, hero.health + Math.max(0, most - maxHealthOf(hero, registry)));
    return registry.get('blessing', effect.blessing).effects.reduce(after, { ...blessed, health });
  }

  function kills(list: readonly Effect[], before: Hero): boolean {
    const hero = list.reduce(after, before);
    if (hero.health <= 0) return true;
    // An event that an effect leads to must be answered, unless the hero can meet none of its choices.
    return list.some((effect) => {
      if (effect.type !== 'event' || (effect.chance ?? 1) < 1 || ++followed > MOST_EVENTS) return false;
      const { choices } = registry.get('event', effect.event);
      return (
        choices.some(({ requires }) => Object.keys(requires).length === 0) &&
        choices.every(({ effects: always, outcomes }) =>
          (outcomes.length > 0 ? outcomes : [{ effects: [] }]).every((outcome) =>
            kills([...always, ...outcome.effects], hero),
          ),
        )
      );
    });
  }

  return kills(effects, { ...start, health: maxHealthOf(start, registry) });
}
