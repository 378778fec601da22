import { z } from 'zod';
import { commandSchema } from '../commands';
import { scoreSchema } from '../views/audio';
import { historyPageSchema } from '../views/camp';
import { gameViewSchema } from '../views/game';
import { reckonedFloorSchema } from '../views/run-end';

export const gameChannels = {
  getView: { request: z.null(), response: gameViewSchema },
  sendCommand: {
    request: z.strictObject({ revision: z.int(), command: commandSchema }),
    response: gameViewSchema,
  },
  getReckoning: { request: z.strictObject({ runId: z.string() }), response: z.array(reckonedFloorSchema) },
  getHistory: { request: z.strictObject({ page: z.int().min(0) }), response: historyPageSchema },
  /** Null for a piece whose pack has gone since the run began. */
  getScore: { request: z.strictObject({ id: z.string() }), response: scoreSchema.nullable() },
};
