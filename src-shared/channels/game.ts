import { z } from 'zod';
import { commandSchema } from '../commands';
import { gameViewSchema } from '../views/game';

export const gameChannels = {
  getView: { request: z.null(), response: gameViewSchema },
  sendCommand: {
    request: z.strictObject({ revision: z.int(), command: commandSchema }),
    response: gameViewSchema,
  },
};
