import { maxStamina } from '../../core/combat';
import type { Effect } from '../../core/content/schemas/effect';
import { maxHealthOf } from '../../core/items';
import { fightOf } from '../../core/run';
import { isCost } from '../effect-worth';
import type { Telling } from '../telling';

/** Why an effect would change nothing now, or null where it would. */
function whyIdle({ run, content }: Telling, effect: Effect): string | null {
  const { hero, dread } = run;
  switch (effect.type) {
    case 'health':
      return effect.target === 'hero' && hero.health >= maxHealthOf(hero, content) ? 'You are unhurt' : null;
    case 'dread':
      return dread.level === 0 ? 'You feel no Dread' : null;
    case 'stamina':
      return fightOf(run)?.stamina === maxStamina(hero, content) ? 'Your stamina is full' : null;
    case 'cure':
      return Object.keys(hero.statuses).length === 0 ? 'Nothing ails you' : null;
    case 'reveal':
      return !effect.map && dread.truthRooms >= effect.rooms ? 'Your sight is clear already' : null;
    default:
      return null;
  }
}

/** Warns where all the good that some effects do would be lost on the hero. */
export function wasteWarning(telling: Telling, effects: readonly Effect[]): string | null {
  const costs = effects.filter((effect) => isCost(effect, telling.content));
  const reasons = effects
    .filter((effect) => !costs.includes(effect))
    // A cost of the same kind may make room for the gain.
    .map((gain) => (costs.some(({ type }) => type === gain.type) ? null : whyIdle(telling, gain)));
  const [reason] = reasons;
  return reason && reasons.every(Boolean) ? `${reason}: this would waste it.` : null;
}
