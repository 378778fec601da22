import { z } from 'zod';
import { DREAD_TIERS } from '../../../../src-shared/vocabulary';
import { chance, dreadLevel, whole } from './fields';

const chanceByTier = z.partialRecord(z.enum(DREAD_TIERS), chance);

/** A dungeon's own figures stand before those of `configs/dread.json`, one by one. */
export const fightLiesSchema = z.strictObject({
  falseIntents: chanceByTier.describe(
    'By tier, the chance that an intent is false. In a tier that is left out, it follows from `falseIntentsFrom`.',
  ),
  phantoms: chanceByTier.describe('By tier, the chance that a fight holds a phantom.'),
  phantomDread: dreadLevel.describe("Dread for each of a phantom's attacks."),
  wrongCall: dreadLevel.describe('Dread for calling what is true.'),
  stamina: whole(0, 99).describe("Stamina for a fight's first right call."),
});

export type FightLies = z.infer<typeof fightLiesSchema>;
