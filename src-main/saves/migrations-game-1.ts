import { z } from 'zod';

const gameSchema = z.looseObject({ expedition: z.unknown() });
const expeditionSchema = z.looseObject({
  recording: z.looseObject({
    setup: z.looseObject({ loadout: z.array(z.looseObject({ templateId: z.string() })) }),
  }),
});

/** Format 1 did not say when or by which launch a game was saved, nor what the stash called the things brought. */
export function addLineageAndBrought(data: unknown): unknown {
  const game = gameSchema.safeParse(data).data;
  if (!game) return data;
  const run = expeditionSchema.safeParse(game.expedition).data;
  const brought = run?.recording.setup.loadout.map(({ templateId }) => ({
    id: templateId,
    name: templateId,
  }));
  return { ...game, savedAt: null, lineage: [], expedition: run ? { ...run, brought } : game.expedition };
}
