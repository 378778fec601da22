import { maxStamina, withStatus } from '../combat';
import type { Effect } from '../content/schemas/effect';
import type { Summons } from '../encounters';
import { CAPS, type Cause, clamp, type SeededRNG } from '../foundation';
import { changedHero, maxHealthOf, without } from '../items';
import { fightOf, healFoe, hurtFoe, updateFight } from './fight/foe';
import { collect, leaveBehind, rollHaul } from './gains';
import type { Step } from './place-rules';
import { updateRun } from './update';
import {
  addScore,
  changeDread,
  changeGold,
  changeHealth,
  isHeroDead,
  updateDread,
  updateHero,
} from './vitals';

type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

/** Applies, in order, the one set of effects that items, events, scenery, blessings and moves share. */
export function applyEffects(step: Step, effects: readonly Effect[], cause: Cause, rng: SeededRNG): void {
  for (const effect of effects) {
    if (isHeroDead(step)) return;
    if (effect.chance === undefined || rng.chance(effect.chance)) applyEffect(step, effect, cause, rng);
  }
}

function applyEffect(step: Step, effect: Effect, cause: Cause, rng: SeededRNG): void {
  switch (effect.type) {
    case 'health':
      if (effect.target === 'hero') changeHealth(step, rng.roll(effect.amount), cause);
      else changeFoeHealth(step, rng.roll(effect.amount));
      break;
    case 'stamina':
      changeStamina(step, rng.roll(effect.amount));
      break;
    case 'dread':
      changeDread(step, rng.roll(effect.amount), cause);
      break;
    case 'gold':
      changeGold(step, rng.roll(effect.amount));
      break;
    case 'giveItem':
      leaveBehind(step, collect(step, { gold: 0, itemIds: [effect.item] }));
      break;
    case 'takeItem':
      takeItem(step, effect.item);
      break;
    case 'loot':
      leaveBehind(step, collect(step, rollHaul(step, effect.table, rng.stream(`loot/${rng.next()}`))));
      break;
    case 'status':
      inflict(step, effect);
      break;
    case 'cure':
      cure(step, effect);
      break;
    case 'blessing':
      bless(step, effect.blessing, rng);
      break;
    case 'reveal':
      reveal(step, effect);
      break;
    case 'fight':
      if (!fightOf(step.run)) summon(step, { kind: 'ambush', monsterId: effect.monster });
      break;
    case 'score':
      award(step, rng.roll(effect.amount));
      break;
    case 'flag':
      if (!step.run.flags.includes(effect.flag)) updateRun(step, { flags: [...step.run.flags, effect.flag] });
      break;
    case 'event':
      summon(step, { kind: 'event', eventId: effect.event });
  }
}

function changeFoeHealth(step: Step, amount: number): void {
  if (!fightOf(step.run)) return;
  if (amount > 0) healFoe(step, amount);
  else hurtFoe(step, -amount, 'effect');
}

function changeStamina(step: Step, amount: number): void {
  const fight = fightOf(step.run);
  if (!fight) return;
  const stamina = clamp(fight.stamina + amount, 0, maxStamina(step.run.hero, step.content));
  if (stamina === fight.stamina) return;
  updateFight(step, { stamina });
  step.emit({ type: 'STAMINA_CHANGED', amount: stamina - fight.stamina });
}

function takeItem(step: Step, templateId: string): void {
  const { hero } = step.run;
  const item = [...hero.bag, ...Object.values(hero.equipment)].find(
    (each) => each?.templateId === templateId,
  );
  if (!item) return;
  updateHero(step, without(hero, item));
  step.emit({ type: 'ITEM_MOVED', templateId, how: 'lost' });
}

function inflict(step: Step, { target, status, turns }: EffectOf<'status'>): void {
  const fight = fightOf(step.run);
  if (target === 'hero') updateHero(step, { statuses: withStatus(step.run.hero.statuses, status, turns) });
  else if (fight && fight.health > 0)
    updateFight(step, { statuses: withStatus(fight.statuses, status, turns) });
  else return;
  step.emit({ type: 'STATUS_GAINED', target, status });
}

function cure(step: Step, { target }: EffectOf<'cure'>): void {
  const sufferer = target === 'hero' ? step.run.hero : fightOf(step.run);
  if (!sufferer || Object.keys(sufferer.statuses).length === 0) return;
  (target === 'hero' ? updateHero : updateFight)(step, { statuses: {} });
  step.emit({ type: 'STATUSES_CURED', target });
}

/** A blessing that raises maximum health fills what it adds. */
export function bless(step: Step, blessingId: string, rng: SeededRNG): void {
  const before = step.run.hero;
  if (before.blessings.filter((id) => id === blessingId).length >= CAPS.copiesOfBlessing) return;
  const after = changedHero(before, { blessings: [...before.blessings, blessingId] });
  const added = Math.max(0, maxHealthOf(after, step.content) - maxHealthOf(before, step.content));
  updateHero(step, changedHero(after, { health: before.health + added }));
  step.emit({ type: 'BLESSING_GAINED', blessingId });
  applyEffects(
    step,
    step.content.get('blessing', blessingId).effects,
    { kind: 'blessing', id: blessingId },
    rng,
  );
}

function reveal(step: Step, { rooms, map }: EffectOf<'reveal'>): void {
  updateDread(step, { truthRooms: Math.max(step.run.dread.truthRooms, rooms) });
  if (map) step.place.revealMap();
  step.emit({ type: 'TRUTH_REVEALED', rooms, map });
}

function award(step: Step, amount: number): void {
  addScore(step, amount);
  step.emit({ type: 'SCORE_CHANGED', amount });
}

/** A move that calls an event on every turn still calls it only once. */
export function summon(step: Step, summons: Summons): void {
  const isWaiting = step.run.summons.some(
    (other) => other.kind === 'event' && summons.kind === 'event' && other.eventId === summons.eventId,
  );
  if (isWaiting || step.run.summons.length >= CAPS.waitingEncounters) return;
  updateRun(step, { summons: [...step.run.summons, summons] });
}
