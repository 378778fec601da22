import { z } from 'zod';
import { shadeSchema } from '../combat';

/** What a run takes over from its setup, and which raises what it risks or may win. Each may be left out. */
export const stakeFields = {
  depth: z.int().min(1).optional(),
  /** The worth of what was brought from the stash, or taken back from a shade. */
  wager: z.int().optional(),
  shade: shadeSchema.optional(),
};
