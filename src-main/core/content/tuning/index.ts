import { z } from 'zod';
import { campTuningSchema } from './camp';
import { combatTuningSchema } from './combat';
import { defaultsTuningSchema } from './defaults';
import { dreadTuningSchema } from './dread';
import { dungeonTuningSchema } from './dungeon';
import { roomsTuningSchema } from './rooms';

/** Each key is the name of a file in `configs/`. */
export const tuningSchema = z.strictObject({
  dungeon: dungeonTuningSchema,
  dread: dreadTuningSchema,
  combat: combatTuningSchema,
  rooms: roomsTuningSchema,
  camp: campTuningSchema,
  defaults: defaultsTuningSchema,
});

export type Tuning = z.infer<typeof tuningSchema>;
