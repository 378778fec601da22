import { z } from 'zod';

export const VISIBILITIES = ['public', 'friends', 'unlisted', 'private'] as const;

/** What is left out stays as the item has it. */
const publishPackSchema = z.strictObject({
  packId: z.string(),
  /** As typed, with commas between. */
  tags: z.string().optional(),
  visibility: z.enum(VISIBILITIES).optional(),
});

const publicationSchema = z.discriminatedUnion('state', [
  z.strictObject({ state: z.literal('working'), stage: z.string(), fraction: z.number() }),
  z.strictObject({
    state: z.literal('published'),
    itemId: z.string(),
    needsAgreement: z.boolean(),
    warnings: z.array(z.string()),
  }),
  z.strictObject({ state: z.literal('failed'), message: z.string() }),
]);

const workshopViewSchema = z.strictObject({
  /** Why the Workshop is off, or null where it is on. */
  offReason: z.string().nullable(),
  subscribedCount: z.int(),
  /** The player's own packs that can be uploaded, with the item that an upload would update. */
  packs: z.array(z.strictObject({ id: z.string(), name: z.string(), itemId: z.string().nullable() })),
  /** The upload in progress, or else the last one. */
  upload: z.strictObject({ packName: z.string(), publication: publicationSchema }).nullable(),
});

const textAnswerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('unavailable') }),
  z.strictObject({ kind: z.literal('cancelled') }),
  z.strictObject({ kind: z.literal('entered'), text: z.string() }),
]);

export const steamChannels = {
  getWorkshop: { request: z.null(), response: workshopViewSchema },
  /** Answered at once. Progress is announced under the topic `workshop`. */
  publishPack: { request: publishPackSchema, response: workshopViewSchema },
  /** Opens an item's page, or with null the game's own Workshop. */
  openWorkshopPage: {
    request: z.strictObject({ itemId: z.string().regex(/^\d+$/).nullable() }),
    response: z.null(),
  },
  /** Shows Steam's on-screen keyboard. */
  askForText: {
    request: z.strictObject({ prompt: z.string(), text: z.string(), maxLength: z.int32().positive() }),
    response: textAnswerSchema,
  },
};

export type Visibility = (typeof VISIBILITIES)[number];
export type PublishPackRequest = z.infer<typeof publishPackSchema>;
export type TextAnswer = z.infer<typeof textAnswerSchema>;
export type Publication = z.infer<typeof publicationSchema>;
export type WorkshopView = z.infer<typeof workshopViewSchema>;
