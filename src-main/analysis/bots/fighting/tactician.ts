import { FIGHT_ACTIONS, type FightAction } from '../../../core/combat';
import type { Briefing } from '../bot';
import { firstOf } from '../choosing';
import type { FightStyle } from './brawl';
import { foresee } from './exchange';
import { MOST_HEALTH_PLANNED } from './fight-table';
import { reachForItem } from './supplies';
import { createTableFinder } from './tables';
import { type Turn, weigh, type Weighing } from './turn';

/** It looks in its bag, or for the door, once the fight is expected to cost this share of its health. */
const WORRYING_SHARE = 0.45;
const HOPELESS_SHARE = 1.1;

interface WeighedAction {
  readonly action: FightAction;
  readonly weighing: Weighing;
}

function bestAction(turn: Turn): WeighedAction {
  const { standoff, position } = turn;
  let best: WeighedAction = { action: 'guard', weighing: weigh(turn, foresee(standoff, 'guard')) };
  if (standoff.hero.statuses.stun) return best;
  for (const action of FIGHT_ACTIONS) {
    const exchange = action === 'guard' ? null : foresee(standoff, action);
    if (!exchange || exchange.staminaCost > position.stamina) continue;
    const weighing = weigh(turn, exchange);
    if (weighing.cost < best.weighing.cost) best = { action, weighing };
  }
  return best;
}

/** Answers each intent as it is shown, with the action that is expected to cost least health over the whole fight. */
export function createTactician({ content }: Briefing): FightStyle {
  const tableFor = createTableFinder(content);
  return (view, { fight, hit }, retreat) => {
    const { hero } = view;
    const figures = view.figures();
    const table = tableFor({ hero, figures, fight });
    const beat = table.beats.findIndex(
      ({ move, preparing }) => move.id === fight.moveId && preparing === fight.preparing,
    );
    const turn: Turn = {
      table,
      standoff: { content, hero, fight, weapon: figures.damage, hit },
      position: {
        foeHealth: Math.min(fight.health, MOST_HEALTH_PLANNED),
        beat: Math.max(0, beat),
        stamina: fight.stamina,
      },
    };

    const { action, weighing: best } = bestAction(turn);
    const isWorrying = fight.rank !== 'basic' || best.cost > hero.health * WORRYING_SHARE;
    const isHopeless = retreat === 'leadsOn' && best.loss > hero.health * HOPELESS_SHARE;
    const item = isWorrying ? reachForItem(turn, best, figures.maxHealth) : undefined;
    const flight = isHopeless ? firstOf(view.choices(), 'flee') : undefined;
    return item ?? flight ?? { type: 'fight', action };
  };
}
