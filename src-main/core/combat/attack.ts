import {
  alliesOf,
  causeOfSkill,
  combatantOf,
  fightOf,
  foeOf,
  HERO,
  isHeroDead,
  isPhantom,
  isStanding,
  monsterIdOf,
  ownDamage,
  rollFrom,
  scopeOf,
  statOf,
  type Who,
} from '../combatant';
import { evaluateWhole, MAX_HITS, type Skill } from '../content';
import type { Occasion } from '../effects';
import type { Situation, Step } from '../engine';
import { type Amount, type Cause, clamp, type Dice } from '../foundation';
import { announceDeath, wound } from './health';
import { haunt } from './lies/phantoms';
import { endPhantom, proveReal } from './lies/record';

export interface Attack {
  readonly attacker: Who;
  readonly cause: Cause;
  readonly hits: number;
  readonly pierce: boolean;
  /** What `roll` is drawn from. */
  readonly rolled: Amount;
  /** The damage of one hit, before any trigger. */
  damage(victim: Who, roll: () => number): number;
}

export interface HitResult {
  readonly victim: Who;
  /** It had no damage from the start, a trigger turned it away, or it landed. */
  readonly end: 'empty' | 'avoided' | 'landed';
  readonly damage: number;
}

/** Each combatant has dice of its own in each turn, so that one's choice never changes another's roll. */
export function diceOf(step: Step, who: Who): Dice {
  const fight = fightOf(step.run);
  const label = fight ? `fight/${fight.id}/${fight.turn}/${who}` : `step/${step.run.steps}`;
  return step.luck.dice(label, who === HERO ? 'hero' : 'foes');
}

export function drawRoll(step: Step, who: Who, rolled: Amount = ownDamage(step, who)): number {
  return rollFrom(step, who, diceOf(step, who).roll(rolled));
}

export function attackOfSkill(
  situation: Situation,
  attacker: Who,
  skill: Skill,
  aimed: Who | undefined,
): Attack {
  const { damage, pierce } = skill;
  const hits = clamp(
    evaluateWhole(skill.hits, scopeOf(situation, { self: attacker, other: aimed })),
    0,
    MAX_HITS,
  );
  return {
    attacker,
    cause: causeOfSkill(situation, attacker, skill),
    hits,
    pierce,
    rolled: damage === undefined || typeof damage === 'string' ? ownDamage(situation, attacker) : damage,
    damage: (other, roll) =>
      typeof damage === 'string'
        ? evaluateWhole(damage, scopeOf(situation, { self: attacker, other, hits, roll }))
        : roll(),
  };
}

function armorAgainst(step: Step, { attacker, pierce }: Attack, victim: Who): number {
  const armor = statOf(step, victim, 'armor');
  // Armour below nothing is a curse, which piercing does not lift.
  const least = Math.min(0, armor);
  return pierce ? least : Math.max(least, armor - statOf(step, attacker, 'pierce'));
}

/** The first ally that asks for the hit gets it. */
function finalVictim(step: Step, aimed: Who, occasion: Occasion): Who {
  const protector = alliesOf(step, aimed).find(
    (ally) => step.fire('allyTaking', ally, occasion).isRedirected,
  );
  if (protector === undefined) return aimed;
  step.emit({ type: 'FOE_STEPPED_IN', foe: protector, monsterId: foeOf(step, protector).templateId });
  return protector;
}

/** One hit, through every trigger and the armour. */
export function landHit(step: Step, attack: Attack, aimed: Who): HitResult {
  const { attacker, cause, hits, pierce } = attack;
  let drawn: number | undefined;
  const roll = (): number => (drawn ??= drawRoll(step, attacker, attack.rolled));
  let amount = attack.damage(aimed, roll);
  if (amount <= 0) return { victim: aimed, end: 'empty', damage: 0 };
  if (isPhantom(step, aimed)) {
    endPhantom(step, aimed, 'walkedInto');
    return { victim: aimed, end: 'avoided', damage: 0 };
  }

  amount = step.fire('dealing', attacker, { other: aimed, amount, hits, roll }).amount;
  const incoming = (): Occasion => ({ other: attacker, amount, hits });
  const victim = amount > 0 ? finalVictim(step, aimed, incoming()) : aimed;
  if (amount > 0) amount = step.fire('taking', victim, incoming()).amount;
  if (amount > 0) amount = Math.max(1, amount - armorAgainst(step, attack, victim));
  if (amount > 0) amount = step.fire('wounding', victim, incoming()).amount;
  if (!isStanding(step, victim)) return { victim, end: 'avoided', damage: 0 };
  if (amount <= 0) {
    step.emit({ type: 'HIT_AVOIDED', who: victim, monsterId: monsterIdOf(step, victim) });
    return { victim, end: 'avoided', damage: 0 };
  }

  const harm = { cause, how: pierce ? 'pierce' : 'hit', by: attacker } as const;
  proveReal(step, attacker);
  const { lost, isFatal } = wound(step, victim, amount, harm);
  step.fire('hit', attacker, { other: victim, amount: lost, hits, roll });
  step.fire('hurt', victim, { other: attacker, amount: lost, hits });
  if (isFatal) announceDeath(step, victim, harm);
  return { victim, end: 'landed', damage: amount };
}

/** Every hit of an attack. `aim` is asked before each, since the last may have changed who is there. */
export function landAttack(step: Step, attack: Attack, aim: () => readonly Who[]): HitResult[] {
  if (isPhantom(step, attack.attacker)) {
    haunt(step, attack.attacker);
    return [];
  }
  const results: HitResult[] = [];
  // One that attacks from its `death` trigger is gone from the start.
  const { gone } = combatantOf(step, attack.attacker);
  for (let hit = 0; hit < attack.hits; hit++) {
    for (const aimed of aim()) {
      if (isHeroDead(step) || combatantOf(step, attack.attacker).gone !== gone) return results;
      if (isStanding(step, aimed)) results.push(landHit(step, attack, aimed));
    }
  }
  return results;
}
