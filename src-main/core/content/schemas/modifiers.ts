import { z } from 'zod';
import { whole } from './fields';

const points = whole(-999, 999).optional();
const share = z.number().min(-1).max(10).optional();

/** What worn items and blessings change. Each is summed over all of them. */
export const modifiersSchema = z.strictObject({
  damage: points.describe('Added to weapon damage.'),
  armor: points.describe('Taken off each hit on the hero.'),
  pierce: points.describe("Points of a monster's armour that are ignored."),
  maxHealth: points.describe('Added to maximum health.'),
  maxStamina: points.describe('Added to maximum stamina.'),
  startingStamina: points.describe('Added to the stamina that a fight begins with.'),
  heavyCost: points.describe('Added to the stamina cost of a heavy blow.'),
  dodgeCost: points.describe('Added to the stamina cost of a dodge.'),
  guardDamage: points.describe('Added to the damage that a guard returns.'),
  openingDamage: points.describe('Added to the blow after a clean dodge.'),
  damagePerDreadTier: points.describe('Added to weapon damage for each tier of Dread above Calm.'),
  armorPerDreadTier: points.describe('Added to armour for each tier of Dread above Calm.'),
  healOnKill: points.describe('Health gained when a monster dies.'),
  dreadOnKill: points.describe('Dread gained when a monster dies; a negative number calms.'),
  dreadPerRoom: points.describe('Added to the Dread of each new room.'),
  healing: share.describe('Share added to all healing: 0.25 heals a quarter more.'),
  goldFind: share.describe('Share added to the gold in loot.'),
  fleeChance: share.describe('Added to the chance to flee.'),
  trapSense: whole(0, 1).optional().describe('At 1, a chest shows its trap without being examined.'),
  trueIntents: whole(0, 1).optional().describe("At 1, monsters' health and intents are always true."),
  truePreviews: whole(0, 1).optional().describe('At 1, no room is disguised or hidden.'),
});

export type Modifiers = z.infer<typeof modifiersSchema>;
export type ModifierName = keyof Modifiers;
