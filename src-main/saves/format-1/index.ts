import { z } from 'zod';
import { contentSchema } from './content';
import { causeSchema } from './journal';
import { baseId, liftBy } from './lift';
import { runSchema } from './run';

// Each schema in this folder reads the parts of format 1 that changed, and gives them as format 2 has them.

const recordSchema = z.looseObject({ cause: causeSchema.nullable() });

const fightCommandSchema = z
  .object({ type: z.literal('fight'), action: z.string() })
  .transform(({ action }) => ({ type: 'skill', skillId: baseId(action) }));

const recordingSchema = z.looseObject({
  setup: z.looseObject({ loadout: z.array(z.looseObject({ templateId: z.string() })) }),
  steps: z.array(z.looseObject({ command: z.unknown().transform(liftBy(fightCommandSchema)) })),
});

/** Format 1 did not keep what the stash called the things brought. A run that cannot be read still gives them back. */
const expeditionSchema = z
  .looseObject({
    recording: recordingSchema,
    run: z.unknown().transform(liftBy(runSchema)),
    result: z.looseObject({ record: recordSchema }).nullable(),
  })
  .transform((expedition) => ({
    ...expedition,
    brought: expedition.recording.setup.loadout.map(({ templateId }) => ({
      id: templateId,
      name: templateId,
    })),
  }));

/** Format 1 did not say when, or by which launch, a game was saved. */
const gameSchema = z
  .looseObject({
    expedition: z.unknown().transform(liftBy(expeditionSchema)),
    unfiled: z.unknown().transform(liftBy(z.array(recordSchema))),
  })
  .transform((game) => ({ ...game, savedAt: null, lineage: [] }));

export const FROM_FORMAT_1 = {
  game: liftBy(gameSchema),
  history: liftBy(z.array(recordSchema)),
  content: liftBy(contentSchema),
  replay: liftBy(z.looseObject({ record: recordSchema, recording: recordingSchema, content: contentSchema })),
};
