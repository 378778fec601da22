import { z } from 'zod';
import { commandSchema } from '../commands';
import { historyPageSchema } from '../views/camp';
import { gameViewSchema } from '../views/game';

export const gameChannels = {
  getView: { request: z.null(), response: gameViewSchema },
  sendCommand: {
    request: z.strictObject({ revision: z.int(), command: commandSchema }),
    response: gameViewSchema,
  },
  getHistory: { request: z.strictObject({ page: z.int().min(0) }), response: historyPageSchema },
};
