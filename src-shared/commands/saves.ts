import { z } from 'zod';

/** The answers to a question about the saves. While one is open, the game takes no other command. */
export const saveAnswerSchema = z.discriminatedUnion('answer', [
  z.strictObject({ type: z.literal('answer'), answer: z.literal('chooseSave'), index: z.int().min(0) }),
  z.strictObject({
    type: z.literal('answer'),
    answer: z.enum(['lookAgain', 'startNewCamp', 'startNewHistory', 'giveUpRun']),
  }),
]);

export type SaveAnswer = z.infer<typeof saveAnswerSchema>;
