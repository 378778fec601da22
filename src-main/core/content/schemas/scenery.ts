import { z } from 'zod';
import { effects, requirementSchema } from './effect';
import { art, boundedList, localId, memberOf, name, prose, uniqueBy } from './fields';
import { figure } from './figure';

const MOST_USES = 20;

const useSchema = z.strictObject({
  label: name.describe('The words on its button, such as "Pull the lever".'),
  text: prose.default('').describe('What happens, for the journal.'),
  requires: requirementSchema.default({}).describe('What must hold for it to be used.'),
  effects: effects.describe('What it does.'),
  to: memberOf('rooms').optional().describe('A room of the same floor, to which it then moves the hero.'),
  repeat: z.boolean().optional().describe('It can be done again. Left out, only if it has no effects.'),
});

export const scenerySchema = z.strictObject({
  id: localId.describe('Its id, unique in the room.'),
  name,
  description: prose.default('').describe('What examining it tells.'),
  art: art.optional(),
  figure,
  use: useSchema.optional().describe('What can be done with it.'),
  uses: boundedList(
    z.strictObject({ id: localId.describe('Its id, unique in the scenery.'), ...useSchema.shape }),
    MOST_USES,
  )
    .superRefine(uniqueBy('id'))
    .optional()
    .describe('Further things that can be done with it.'),
});

export type Scenery = z.infer<typeof scenerySchema>;

/** The one in `use` has no id. */
export type SceneryUse = z.infer<typeof useSchema> & { readonly id?: string };

export function usesOf({ use, uses = [] }: Scenery): SceneryUse[] {
  return use ? [use, ...uses] : uses;
}

export function pathOfUse({ uses = [] }: Scenery, useId: string | undefined): (string | number)[] {
  return useId === undefined ? ['use'] : ['uses', uses.findIndex(({ id }) => id === useId)];
}

export function isRepeatable(use: SceneryUse): boolean {
  return use.repeat ?? use.effects.length === 0;
}
