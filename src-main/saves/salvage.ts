import { z } from 'zod';
import { deposit, profileSchema } from '../core/camp';
import { itemInstanceSchema } from '../core/items';
import { GAME_DOCUMENT, type GameFile } from './documents';
import type { Salvage } from './guarded-file';

const unfinishedSchema = z.object({
  result: z.null(),
  recording: z.object({ setup: z.object({ loadout: z.array(itemInstanceSchema) }) }),
});

const campAloneSchema = z
  .object({ revision: z.int(), profile: profileSchema, expedition: z.unknown() })
  .transform(({ revision, profile, expedition }): GameFile => {
    const brought = unfinishedSchema.safeParse(expedition).data?.recording.setup.loadout ?? [];
    const stacks = brought.map(({ templateId }) => ({ id: templateId, name: templateId }));
    return { revision, profile: stacks.reduce(deposit, profile), expedition: null, unfiled: [] };
  });

/** A bug that puts a wrong value in a run would reach both copies of the save. It must not cost the camp. */
export const CAMP_SALVAGE: Salvage<GameFile> = {
  document: { ...GAME_DOCUMENT, schema: campAloneSchema },
  text: 'Your run could not be opened. Your camp is safe, and what you took from the stash is back in it.',
};
