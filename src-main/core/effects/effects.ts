import {
  type Attack,
  changeHealth,
  changeStamina,
  changeStatus,
  cure,
  dismissFoe,
  interrupt,
  landAttack,
  orderPhantom,
  summonFoe,
} from '../combat';
import {
  counterOf,
  fightOf,
  HERO,
  isHeroDead,
  isPhantom,
  isStanding,
  ownDamage,
  type Who,
} from '../combatant';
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
  // A phantom goes through every motion, and changes nothing but itself.
  const isUnreal = isPhantom(step, self);
  if ('target' in effect) {
    if (effect.type === 'attack') attack(step, effect, occasion);
    else {
      const targets = occasion.targets(effect.target).filter((target) => !isUnreal || target === self);
      for (const target of targets) affect(step, effect, target, occasion);
    }
    return;
  }
  if (isUnreal) return;
  switch (effect.type) {
    case 'dread':
      changeDread(step, occasion.amount(effect.amount), cause);
      return;
    case 'gold':
      changeGold(step, occasion.amount(effect.amount));
      return;
    case 'score':
      award(step, occasion.amount(effect.amount));
      return;
    case 'giveItem':
      leaveBehind(step, collect(step, { gold: 0, itemIds: [effect.item] }));
      return;
    case 'takeItem':
      takeItem(step, effect.item);
      return;
    case 'loot':
      leaveBehind(step, collect(step, rollHaul(step, effect.table, occasion.dice.secret('loot'))));
      return;
    case 'blessing':
      bless(step, effect.blessing, occasion.dice);
      return;
    case 'learn':
      learn(step, effect.skill);
      return;
    case 'reveal':
      reveal(step, Math.max(0, occasion.amount(effect.rooms)), effect);
      return;
    case 'flag':
      step.update({ flags: [...new Set([...step.run.flags, effect.flag])] });
      return;
    case 'clearFlag':
      step.update({ flags: step.run.flags.filter((flag) => flag !== effect.flag) });
      return;
    case 'counter':
      count(step, effect, occasion);
      return;
    case 'fight':
      if (!fightOf(step.run)) queueEncounter(step, { kind: 'ambush', monsterId: effect.monster });
      return;
    case 'event':
      queueEncounter(step, { kind: 'event', eventId: effect.event });
      return;
    case 'summon':
      summonFoe(step, effect.monster, self, () =>
        occasion.amount(effect.health ?? step.content.get('monster', effect.monster).hp),
      );
      return;
    case 'redirect':
      occasion.source.redirect?.();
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
      changeHealth(step, target, occasion.amount(effect.amount, target), { cause, by });
      return;
    case 'stamina':
      changeStamina(step, target, occasion.amount(effect.amount, target));
      return;
    case 'status':
      changeStatus(step, target, effect.status, {
        stacks: occasion.amount(effect.stacks, target),
        turns: Math.max(1, occasion.amount(effect.turns, target)),
        by,
      });
      return;
    case 'cure':
      cure(step, target);
      return;
    case 'interrupt':
      interrupt(step, target);
      return;
    case 'phantom':
      if (target !== HERO) orderPhantom(step, target);
      return;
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
