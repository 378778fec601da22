import { z } from 'zod';

/** Put to a player who quits while their play is not saved. */
const quitQuestionSchema = z.strictObject({
  cause: z.string(),
  suggestedFolder: z.string(),
  /** Where a copy of the game as it stands has been saved. */
  copiedTo: z.string().nullable(),
});

export const quitChannels = {
  /** Tries once more to save. Where play would be lost it is refused, and the question is put. */
  quit: { request: z.null(), response: z.null() },
  getQuitQuestion: { request: z.null(), response: quitQuestionSchema.nullable() },
  saveCopy: { request: z.strictObject({ folder: z.string().max(4096) }), response: z.null() },
  quitAnyway: { request: z.null(), response: z.null() },
  cancelQuit: { request: z.null(), response: z.null() },
};

export type QuitQuestion = z.infer<typeof quitQuestionSchema>;
