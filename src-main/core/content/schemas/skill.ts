import { z } from 'zod';
import { STANCES } from '../../../../src-shared/vocabulary';
import { effects } from './effect';
import {
  art,
  boundedList,
  condition,
  entryId,
  figureOf,
  lines,
  listing,
  localId,
  MAX_HITS,
  name,
  prose,
  reference,
  rolledFigureOf,
  sharedName,
  sound,
  summary,
  weight,
  whole,
} from './fields';
import { triggers } from './trigger';

const skillFields = {
  name,
  summary,
  art: art.optional(),
  sound: sound.describe('Heard when it is used.'),
  damage: rolledFigureOf(whole())
    .optional()
    .describe(
      "Damage of each hit. Left out, its owner's; 0 for none. The damage stat is added, but not to a formula.",
    ),
  hits: figureOf(whole(1, MAX_HITS)).default(1).describe('How many times it hits.'),
  aim: z
    .enum(['one', 'all', 'self'])
    .default('one')
    .describe('One enemy, every enemy, or its owner. At self it is no attack.'),
  cost: figureOf(whole()).default(0).describe('The stamina that it takes.'),
  cooldown: figureOf(whole(0, 99)).default(0).describe('For how many turns it cannot be used again.'),
  first: z.boolean().default(false).describe('It comes before any skill that is not first.'),
  if: condition.describe('What must hold for it to be chosen.'),
  reason: prose.min(1).optional().describe('What the player is told while `if` does not hold.'),
  tags: boundedList(sharedName('tag', 'gives'))
    .default([])
    .describe('For `tagged`, `forbids` and selectors. The engine adds move, attack and windUp.'),
  weight: figureOf(weight)
    .default(1)
    .describe('How often a monster picks it. At 0, only a cycle or a phase calls on it.'),
  windUp: z.boolean().default(false).describe('Takes a turn to prepare, in which an `interrupt` breaks it.'),
  stance: z
    .enum(STANCES)
    .optional()
    .describe(
      'How a monster stands for it, which is always true. Left out: rearing for a wind-up, lunging for one hit, flurrying for more, braced for a defence, else chanting.',
    ),
  pierce: z.boolean().default(false).describe('Ignores armour.'),
  block: figureOf(whole()).default(0).describe('Armour that its owner gains for the turn.'),
  riposte: figureOf(whole()).default(0).describe('Damage to an enemy who attacks its owner on this turn.'),
  effects: effects.describe('What else it does. An attack has these effects only if a hit lands.'),
  triggers: triggers.describe('What its owner does all through the turn in which it is used.'),
  lines: lines.default([]).describe('Journal lines for its use; one is picked.'),
  hitLine: prose
    .min(1)
    .optional()
    .describe('The journal line when the hero hurts a foe with it. {foe} and {amount} are filled in.'),
};

export const skillSchema = z.strictObject({
  id: entryId,
  ...skillFields,
  healthCost: figureOf(whole())
    .optional()
    .describe('The health that it takes. The last point is never paid.'),
  dreadCost: figureOf(whole(0, 100))
    .optional()
    .describe('The Dread that it spends. The hero must have that much.'),
  plain: z
    .boolean()
    .optional()
    .describe("A plain blow: among a hero's own skills, it gives way to a weapon's."),
  upgrades: reference('skill')
    .optional()
    .describe(
      'The skill that it is a better form of. It is offered to a hero who has that one, and takes its place.',
    ),
  disabled: listing.disabled,
});

/** A skill that is written in its monster. */
export const moveSchema = z.strictObject({
  id: localId.describe('Its id, unique in the monster.'),
  ...skillFields,
});

export const grantedSkills = boundedList(reference('skill')).default([]);

export type Skill = z.infer<typeof skillSchema>;
