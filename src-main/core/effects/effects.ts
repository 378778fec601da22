import {
  type Attack,
  changeHealth,
  changeStamina,
  changeStatus,
  cure,
  dismissFoe,
  interrupt,
  landAttack,
  summonFoe,
} from '../combat';
import { counterOf, fightOf, HERO, isHeroDead, isStanding, ownDamage, type Who } from '../combatant';
import { type Effect, type EffectOf, MAX_HITS, needsFight, type Target } from '../content';
import { changeDread } from '../dread';
import type { Step } from '../engine';
import { addCapped, clamp, sortedById } from '../foundation';
import { changeGold, collect, leaveBehind, rollHaul } from '../loot';
import { EffectOccasion } from './effect-occasion';
import { award, bless, learn, queueEncounter, reveal, takeItem } from './run-effects';
import type { EffectSource } from './targets';

/** Applies, in order, the one set of effects that items, events, scenery, blessings, skills and triggers share. */
export function applyEffects(step: Step, effects: readonly Effect[], source: EffectSource): void {
  // The hero's own `death` trigger is the one list that begins with the hero dead.
  const wasDead = isHeroDead(step);
  for (const effect of effects) {
    if (isHeroDead(step) !== wasDead) return;
    if (needsFight(effect) && !fightOf(step.run)) continue;
    const occasion = new EffectOccasion(step, source);
    if (occasion.admits(effect)) step.chain.resolve(() => applyEffect(step, effect, occasion));
  }
}

function applyEffect(step: Step, effect: Effect, occasion: EffectOccasion): void {
  const { self, cause } = occasion.source;
  if ('target' in effect) {
    if (effect.type === 'attack') attack(step, effect, occasion);
    else for (const target of occasion.targets(effect.target)) affect(step, effect, target, occasion);
    return;
  }
  switch (effect.type) {
    case 'dread':
      return changeDread(step, occasion.amount(effect.amount), cause);
    case 'gold':
      return changeGold(step, occasion.amount(effect.amount));
    case 'score':
      return award(step, occasion.amount(effect.amount));
    case 'giveItem':
      return leaveBehind(step, collect(step, { gold: 0, itemIds: [effect.item] }));
    case 'takeItem':
      return takeItem(step, effect.item);
    case 'loot':
      return leaveBehind(step, collect(step, rollHaul(step, effect.table, occasion.dice.secret('loot'))));
    case 'blessing':
      return bless(step, effect.blessing, occasion.dice);
    case 'learn':
      return learn(step, effect.skill);
    case 'reveal':
      return reveal(step, Math.max(0, occasion.amount(effect.rooms)), effect);
    case 'flag':
      return step.update({ flags: [...new Set([...step.run.flags, effect.flag])] });
    case 'clearFlag':
      return step.update({ flags: step.run.flags.filter((flag) => flag !== effect.flag) });
    case 'counter':
      return count(step, effect, occasion);
    case 'fight':
      if (!fightOf(step.run)) queueEncounter(step, { kind: 'ambush', monsterId: effect.monster });
      return;
    case 'event':
      return queueEncounter(step, { kind: 'event', eventId: effect.event });
    case 'summon':
      return summonFoe(step, effect.monster, self, () =>
        occasion.amount(effect.health ?? step.content.get('monster', effect.monster).hp),
      );
    case 'redirect':
      return occasion.source.redirect?.();
  }
}

function affect(
  step: Step,
  effect: Exclude<Extract<Effect, { target: Target }>, EffectOf<'attack'>>,
  target: Who,
  occasion: EffectOccasion,
): void {
  const { self: by, cause } = occasion.source;
  // What befell an earlier target may have taken this one too.
  if (!isStanding(step, target)) return;
  switch (effect.type) {
    case 'health':
      return changeHealth(step, target, occasion.amount(effect.amount, target), { cause, by });
    case 'stamina':
      return changeStamina(step, target, occasion.amount(effect.amount, target));
    case 'status':
      return changeStatus(step, target, effect.status, {
        stacks: occasion.amount(effect.stacks, target),
        turns: Math.max(1, occasion.amount(effect.turns, target)),
        by,
      });
    case 'cure':
      return cure(step, target);
    case 'interrupt':
      return interrupt(step, target);
    case 'leave':
      if (target !== HERO) dismissFoe(step, target);
  }
}

function attack(
  step: Step,
  { amount, hits, pierce, target }: EffectOf<'attack'>,
  occasion: EffectOccasion,
): void {
  const { source } = occasion;
  const count = clamp(occasion.amount(hits), 0, MAX_HITS);
  const made: Attack = {
    attacker: source.self,
    cause: source.cause,
    hits: count,
    pierce,
    rolled: ownDamage(step, source.self),
    damage: (victim, roll) =>
      new EffectOccasion(step, { ...source, hits: count, roll }).amount(amount, victim),
  };
  const results = landAttack(step, made, () => occasion.targets(target));
  source.hitResults?.push(...results);
}

function count(step: Step, { counter: id, set, add }: EffectOf<'counter'>, occasion: EffectOccasion): void {
  const from = set === undefined ? counterOf(step.run, id) : occasion.amount(set);
  const value = addCapped(from, occasion.amount(add ?? Number(set === undefined)));
  const others = step.run.counters.filter((counter) => counter.id !== id);
  step.update({ counters: value === 0 ? others : sortedById([...others, { id, value }]) });
}
