import { z } from 'zod';
import { drawingSchema } from '../views/drawing';
import { artSchema } from '../views/parts';

/** Something that the Studio can show in every stance. */
const sitterSchema = z.strictObject({ id: z.string(), name: z.string(), art: artSchema });

export const figureChannels = {
  /** Like a pack's images, figures are in no view and no save. Null where the loaded packs have none for it. */
  getDrawing: {
    request: z.strictObject({
      /** A figure, or the monster, hero or item that has one. */
      of: z.string(),
      /** The item in its hand, or null for an empty hand. Left out, it holds what it was drawn with. */
      holding: z.string().nullish(),
    }),
    response: drawingSchema.nullable(),
  },
  getSitters: { request: z.null(), response: z.array(sitterSchema) },
};

export type Sitter = z.infer<typeof sitterSchema>;

export type DrawingRequest = z.infer<typeof figureChannels.getDrawing.request>;
