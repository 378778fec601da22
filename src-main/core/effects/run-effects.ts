import { heldSkills, HERO, isHeroDead, maxHealthOf, updateHero } from '../combatant';
import type { EffectOf } from '../content';
import { updateDread } from '../dread';
import type { Step, WaitingEncounter } from '../engine';
import { CAPS, type Dice } from '../foundation';
import { without } from '../hero';
import { addScore } from '../loot';

/** A blessing that raises maximum health fills what it adds. */
export function bless(step: Step, blessingId: string, dice: Dice): void {
  const { blessings, health } = step.run.hero;
  if (blessings.filter((id) => id === blessingId).length >= CAPS.copiesOfBlessing) return;
  const before = maxHealthOf(step, HERO);
  updateHero(step, { blessings: [...blessings, blessingId] });
  if (!isHeroDead(step)) updateHero(step, { health: health + Math.max(0, maxHealthOf(step, HERO) - before) });
  step.emit({ type: 'BLESSING_GAINED', blessingId });
  step.apply(step.content.get('blessing', blessingId).effects, {
    self: HERO,
    cause: { kind: 'blessing', id: blessingId },
    dice,
  });
}

/** A better form brings with it the forms that it builds on, where the hero lacks them. */
export function learn(step: Step, skillId: string): void {
  const held = heldSkills(step).flatMap(({ first, skill }) => [first.id, skill.id]);
  const lacking: string[] = [];
  for (
    let id: string | undefined = skillId;
    id !== undefined && !held.includes(id) && !lacking.includes(id);
    id = step.content.get('skill', id).upgrades
  )
    lacking.unshift(id);
  const { learned, forgone } = step.run.hero;
  // One that is only lent by gear is still worth learning for good.
  const added = (lacking.length > 0 ? lacking : [skillId]).filter((id) => !learned.includes(id));
  if (added.length + lacking.length === 0) return;
  updateHero(step, {
    learned: [...learned, ...added],
    forgone: forgone.filter((id) => !lacking.includes(id)),
  });
  step.emit({ type: 'SKILL_LEARNED', skillId });
}

export function takeItem(step: Step, templateId: string): void {
  const { hero } = step.run;
  const item = hero.bag.find((each) => each.templateId === templateId);
  if (!item) return;
  updateHero(step, without(hero, item));
  step.emit({ type: 'ITEM_MOVED', templateId, how: 'lost' });
}

export function reveal(step: Step, rooms: number, { map }: EffectOf<'reveal'>): void {
  updateDread(step, { truthRooms: Math.max(step.run.dread.truthRooms, rooms) });
  if (map) step.place.revealMap();
  step.emit({ type: 'TRUTH_REVEALED', rooms, map });
}

export function award(step: Step, amount: number): void {
  if (amount === 0) return;
  addScore(step, amount);
  step.emit({ type: 'SCORE_CHANGED', amount });
}

/** A move that calls an event on every turn still calls it only once. */
export function queueEncounter(step: Step, encounter: WaitingEncounter): void {
  const { waiting } = step.run;
  const isQueued = waiting.some(
    (other) => other.kind === 'event' && encounter.kind === 'event' && other.eventId === encounter.eventId,
  );
  if (!isQueued && waiting.length < CAPS.waitingEncounters) step.update({ waiting: [...waiting, encounter] });
}
