import type { ContentRegistry } from '../content/registry';
import type { MonsterMove } from '../content/schemas/monster';
import { type DreadState, tiersAboveCalm } from '../dread';
import { type Range, toRange } from '../foundation';
import { type Hero, modifierOf, type Statuses } from '../items';
import type { Blow, Fight } from './fight';
import { phaseOf } from './moves';

/** As much of a run as a fight knows of. */
export interface Fighter {
  readonly hero: Hero;
  readonly dread: DreadState;
}

export function mapRange(range: Range, change: (value: number) => number): Range {
  return [change(range[0]), change(range[1])];
}

export function weaponDamage({ hero, dread }: Fighter, content: ContentRegistry): Range {
  const { weapon } = hero.equipment;
  const base = weapon ? content.get('item', weapon.templateId).damage : undefined;
  const bonus =
    modifierOf(hero, 'damage', content) +
    modifierOf(hero, 'damagePerDreadTier', content) * tiersAboveCalm(dread.level, content);
  return mapRange(toRange(base ?? content.tuning.combat.hero.unarmedDamage), (value) =>
    Math.max(1, value + bonus),
  );
}

export function heroArmor({ hero, dread }: Fighter, content: ContentRegistry): number {
  const fromDread = modifierOf(hero, 'armorPerDreadTier', content) * tiersAboveCalm(dread.level, content);
  return modifierOf(hero, 'armor', content) + fromDread;
}

export function foeArmor(fight: Fight, content: ContentRegistry): number {
  const monster = content.get('monster', fight.monsterId);
  return phaseOf(monster, fight)?.armor ?? monster.armor;
}

function weakened(damage: number, statuses: Statuses, content: ContentRegistry): number {
  return statuses.weakness ? Math.round(damage * content.tuning.combat.statuses.weaknessDamage) : damage;
}

/** What a roll of weapon damage comes to. `block` is the armour that the monster's move adds this turn. */
export function blowDamage(
  hero: Hero,
  fight: Fight,
  { blow, roll, block }: { readonly blow: Blow; readonly roll: number; readonly block: number },
  content: ContentRegistry,
): number {
  const isHeavy = blow === 'heavy';
  const force = isHeavy ? Math.round(roll * content.tuning.combat.heavyMultiplier) : roll;
  const opening = fight.opening ? roll + modifierOf(hero, 'openingDamage', content) : 0;
  const armor = isHeavy
    ? 0
    : Math.max(0, foeArmor(fight, content) + block - modifierOf(hero, 'pierce', content));
  return Math.max(1, weakened(force + opening, hero.statuses, content) - armor);
}

export function counterDamage(hero: Hero, roll: number, content: ContentRegistry): number {
  const returned = Math.round(roll * content.tuning.combat.guard.damageReturned);
  return Math.max(0, returned + modifierOf(hero, 'guardDamage', content));
}

export function guardedDamage(damage: number, content: ContentRegistry): number {
  return Math.ceil(damage * content.tuning.combat.guard.damageTaken);
}

/** How many turns the fight has run past the free ones, this one included. */
export function overtimeTurns(fight: Fight, content: ContentRegistry): number {
  const { fromTurn, bossFromTurn } = content.tuning.combat.overtime;
  return Math.max(0, fight.turn - (fight.rank === 'boss' ? bossFromTurn : fromTurn) + 1);
}

/** The Dread that this turn costs, if the fight outlasts it. */
export function overtimeDread(fight: Fight, content: ContentRegistry): number {
  return overtimeTurns(fight, content) > 0 ? content.tuning.combat.overtime.dread : 0;
}

/** The range that each hit of a move is rolled in, or null for a move that is no attack. */
export function moveDamage(fight: Fight, move: MonsterMove, content: ContentRegistry): Range | null {
  const range = toRange(move.damage ?? content.get('monster', fight.monsterId).damage);
  return range[1] > 0 ? range : null;
}

/** What a roll of a move's damage comes to, on a hero who does not guard. */
export function hitDamage(
  fighter: Fighter,
  fight: Fight,
  { move, roll }: { readonly move: MonsterMove; readonly roll: number },
  content: ContentRegistry,
): number {
  const phaseBonus = phaseOf(content.get('monster', fight.monsterId), fight)?.damageBonus ?? 0;
  const overtime = overtimeTurns(fight, content) * content.tuning.combat.overtime.damage;
  const force = weakened(Math.round(roll * fight.might) + phaseBonus + overtime, fight.statuses, content);
  const armor = heroArmor(fighter, content);
  // Armour below nothing is a curse, which a piercing move does not lift.
  return Math.max(1, force - (move.pierce ? Math.min(0, armor) : armor));
}
