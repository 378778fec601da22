import {
  blowDamage,
  counterDamage,
  type FightAction,
  guardedDamage,
  mapRange,
  staminaCost,
  statusHarms,
} from '../../../core/combat';
import { type Fight, type Hero, moveOf } from '../../../core/combatant';
import type { ContentRegistry, Effect } from '../../../core/content';
import { type Range, type Status, sum } from '../../../core/foundation';
import { defenceOf } from '../../../core/run/fight/hero-turn';
import { meanOf } from '../worth';

/** A turn about to be played, with the figures that a player is shown. */
export interface Standoff {
  readonly content: ContentRegistry;
  readonly hero: Hero;
  readonly fight: Fight;
  readonly weapon: Range;
  /** Of each of the move's hits, after armour. */
  readonly hit: Range;
}

/** `pause` is a turn spent on an item. */
export type Act = FightAction | 'pause';

/** What one turn comes to. */
export interface Exchange {
  readonly staminaCost: number;
  /** Gained or lost besides the cost, by the end of the turn. */
  readonly staminaChange: number;
  readonly dealt: Range;
  readonly taken: Range;
  /** The part of `taken` that comes even if the monster dies. */
  readonly takenFirst: Range;
  /** What the move's other effects will cost later, in health. */
  readonly burden: number;
  readonly opening: boolean;
  /** A wind-up that has not been broken lands next turn. */
  readonly windUpHolds: boolean;
}

const NOTHING: Range = [0, 0];
const COST_PER_TURN: Readonly<Record<Status, number>> = { poison: 0.7, bleed: 1, weakness: 1.2, stun: 3 };
const COST_OF_FOE_HEALTH = 0.4;
const COST_OF_DREAD = 0.4;

function burdenOf(effect: Effect): number {
  if (effect.type === 'dread') return meanOf(effect.amount) * COST_OF_DREAD;
  if (effect.type === 'status' && effect.target === 'hero')
    return effect.turns * COST_PER_TURN[effect.status];
  if (effect.type !== 'health') return 0;
  return meanOf(effect.amount) * (effect.target === 'hero' ? -1 : COST_OF_FOE_HEALTH);
}

export function staminaFrom(effects: readonly Effect[]): number {
  return Math.round(sum(effects.map((effect) => (effect.type === 'stamina' ? meanOf(effect.amount) : 0))));
}

function damageDealt({ content, hero, fight, weapon, hit }: Standoff, act: Act): Range {
  if (act === 'strike' || act === 'heavy') {
    const { block } = defenceOf(fight, content);
    return mapRange(weapon, (roll) => blowDamage(hero, fight, { blow: act, roll, block }, content));
  }
  const isAttacked = hit[1] > 0 && !fight.preparing;
  return act === 'guard' && isAttacked
    ? mapRange(weapon, (roll) => counterDamage(hero, roll, content))
    : NOTHING;
}

export function foresee(standoff: Standoff, act: Act): Exchange {
  const { content, hero, fight, hit } = standoff;
  const monster = content.get('monster', fight.monsterId);
  const move = moveOf(monster, fight.moveId);
  const isBlow = act === 'strike' || act === 'heavy';
  const moves = !fight.preparing && !fight.statuses.stun;
  const attacks = moves && hit[1] > 0;
  const hitsLanded = attacks ? move.hits - Number(act === 'dodge') : 0;
  const effects = moves && (!attacks || hitsLanded > 0) ? move.effects : [];

  const blows = mapRange(
    hit,
    (damage) => hitsLanded * (act === 'guard' ? guardedDamage(damage, content) : damage),
  );
  const ailments = sum(
    statusHarms(hero.statuses, isBlow ? 'attacked' : 'held', content).map(({ damage }) => damage),
  );
  const riposte = isBlow ? defenceOf(fight, content).riposte : 0;
  const taken = mapRange(blows, (damage) => damage + ailments + riposte);
  const blowsIfFast = monster.speed === 'fast' ? blows : NOTHING;
  const { perTurn, guardGain } = content.tuning.combat.stamina;
  return {
    staminaCost: act === 'pause' ? 0 : staminaCost(hero, act, content),
    staminaChange: perTurn + (act === 'guard' ? guardGain : 0) + staminaFrom(effects),
    dealt: damageDealt(standoff, act),
    taken,
    takenFirst: isBlow ? blowsIfFast : taken,
    burden: sum(effects.map((effect) => burdenOf(effect) * (effect.chance ?? 1))),
    opening: !isBlow && (fight.opening || (act === 'dodge' && attacks && hitsLanded === 0)),
    windUpHolds: fight.preparing && act !== 'heavy',
  };
}
