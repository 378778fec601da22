import { z } from 'zod';
import { deposit, profileSchema } from '../core/camp';
import { expeditionSchema, GAME_DOCUMENT, gameFileSchema, type GameFile } from './documents';
import { readDocument } from './envelope';
import type { SaveFailure } from './kept-files';

const unfinishedSchema = z.object({ result: z.null(), brought: expeditionSchema.shape.brought });

const { revision, savedAt, lineage } = gameFileSchema.shape;

const campAloneSchema = z
  .object({ revision, savedAt, lineage, profile: profileSchema, expedition: z.unknown() })
  .transform(({ expedition, profile, ...rest }): GameFile => {
    const brought = unfinishedSchema.safeParse(expedition).data?.brought ?? [];
    return { ...rest, profile: brought.reduce(deposit, profile), expedition: null, unfiled: [] };
  });

/** A bug that puts a wrong value in a run would reach both copies of the save. It must not cost the camp. */
export function salvageCamp(damaged: readonly SaveFailure[]): GameFile | null {
  for (const { path } of damaged) {
    const camp = readDocument({ ...GAME_DOCUMENT, schema: campAloneSchema }, path);
    if (camp.success) return camp.value;
  }
  return null;
}
