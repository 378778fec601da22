import {
  actingPartOf,
  type ContentRegistry,
  derived,
  type Effect,
  type ItemTemplate,
  MOMENTS,
  type Target,
  type Trigger,
} from '../content';
import type { Amount } from '../foundation';
import type { Guise } from './state';

const TURNED: Partial<Readonly<Record<Target, Target>>> = { hero: 'self', monster: 'other' };

/** Gold, Dread, counters and the like belong to the run, and so to the hero. */
function actsOnFighters({ type }: Effect): boolean {
  return ['health', 'stamina', 'status', 'cure', 'attack', 'interrupt'].includes(type);
}

function turned(effect: Effect): Effect {
  return 'target' in effect ? { ...effect, target: TURNED[effect.target] ?? effect.target } : effect;
}

/** An item's triggers as a foe has them: those of a fight that act only on fighters, with the two sides exchanged. */
export const triggersOnFoe = derived((item: ItemTemplate): Trigger[] => {
  const { triggers, onHit } = actingPartOf(item);
  const hits: Trigger[] = onHit.length > 0 ? [{ on: 'hit', limit: { turn: 1 }, effects: [...onHit] }] : [];
  return [...triggers, ...hits]
    .filter(({ on, effects }) => MOMENTS[on].during === 'fight' && effects.every(actsOnFighters))
    .map((trigger) => ({ ...trigger, effects: trigger.effects.map(turned) }));
});

export function wornBy({ itemIds }: Guise, content: ContentRegistry): ItemTemplate[] {
  return itemIds.map((id) => content.get('item', id));
}

export function weaponOf(guise: Guise, content: ContentRegistry): ItemTemplate | undefined {
  return wornBy(guise, content).find(({ type }) => type === 'weapon');
}

export function damageOf(guise: Guise, content: ContentRegistry): Amount {
  return weaponOf(guise, content)?.damage ?? content.get('hero', guise.heroId).damage;
}
