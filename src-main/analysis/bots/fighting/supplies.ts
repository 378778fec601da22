import type { RunCommand } from '../../../../src-shared/commands/run';
import type { Effect, ItemTemplate } from '../../../core/content';
import { sum } from '../../../core/foundation';
import { healingOf } from '../../../core/items';
import { bestOf } from '../choosing';
import { meanOf } from '../worth';
import { foresee, staminaFrom } from './exchange';
import { type Turn, weigh, type Weighing } from './turn';

/** What an item must save to be spent on anything less than a boss or a fight that may be lost. */
const WORTH_SAVING = 7;
const SAFE_MARGIN = 8;
/** A drink can wait for a turn that costs no more than this, unless death is near. */
const CHEAP_TURN = 4;
const WORTH_OF_AILMENT_TURN = 1.5;

function healthFor(target: 'hero' | 'monster', effects: readonly Effect[]): number {
  const amounts = effects.map((effect) =>
    effect.type === 'health' && effect.target === target ? meanOf(effect.amount) : 0,
  );
  return Math.round(sum(amounts));
}

/** How the fight looks if this turn goes on the item, its healing aside. */
function weighUse(turn: Turn, { effects }: ItemTemplate, health: number): Weighing {
  const { standoff } = turn;
  const ailments = effects.flatMap((effect) =>
    effect.type === 'status' && effect.target === 'monster' ? [effect] : [],
  );
  const stuns = ailments.some(({ status }) => status === 'stun');
  const fight = stuns ? { ...standoff.fight, preparing: false, statuses: { stun: 1 } } : standoff.fight;
  const pause = foresee({ ...standoff, fight }, 'pause');
  const dealt = Math.max(0, -healthFor('monster', effects));
  const exchange = {
    ...pause,
    dealt: [dealt, dealt] as const,
    takenFirst: [0, 0] as const,
    staminaChange: pause.staminaChange + staminaFrom(effects),
    burden: pause.burden - sum(ailments.map(({ turns }) => turns)) * WORTH_OF_AILMENT_TURN,
  };
  return weigh(turn, exchange, health);
}

/** The consumable, if any, that is a better use of this turn than the best action. */
export function reachForItem(turn: Turn, best: Weighing, maxHealth: number): RunCommand | undefined {
  const { content, hero, fight } = turn.standoff;
  const isInDanger = best.peril > 0 || best.loss > hero.health - SAFE_MARGIN;

  function gainFrom(template: ItemTemplate): number {
    if (template.type !== 'consumable') return 0;
    const healing = healingOf(hero, healthFor('hero', template.effects), content);
    const healed = Math.min(healing, maxHealth - hero.health);
    const gain = best.cost - weighUse(turn, template, hero.health + healed).cost;
    if (healing === 0) return gain - (isInDanger || fight.rank === 'boss' ? 1 : WORTH_SAVING);
    const isGoodMoment = gain > -CHEAP_TURN || hero.health <= 2 * SAFE_MARGIN;
    return isInDanger && isGoodMoment ? gain + healed - 2 * (healing - healed) : 0;
  }

  const item = bestOf(hero.bag, ({ templateId }) => gainFrom(content.get('item', templateId)), 0);
  return item && { type: 'use', itemId: item.id };
}
