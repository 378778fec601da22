import { z } from 'zod';
import { CLUTTER, DOORWAYS, FIXTURES, FLOORS, LAMPS, OVERHEAD, PILLARS, WALLS } from '../architecture';
import { directionSchema, roomSignSchema, roomTypeSchema } from './floor-map';
import { artSchema, guiseSchema, paletteSchema, toneSchema } from './parts';
import { witnessesSchema } from './witnesses';

const doorSchema = z.strictObject({
  /** The choice that a click on the arch makes. */
  choiceId: z.string(),
  /** Null for a door that may lead to several rooms. */
  roomId: z.string().nullable(),
  /** Null for a door that has only a label. */
  direction: directionSchema.nullable(),
  sign: roomSignSchema,
  witnesses: witnessesSchema.nullable(),
  /** Once its truth has come out: how, in a word or two, and the false sign that gave way, if one did. */
  settled: z.strictObject({ label: z.string(), broken: roomSignSchema.nullable() }).nullable(),
  shut: z.boolean(),
});

const architectureSchema = z.strictObject({
  walls: z.enum(WALLS),
  pillars: z.enum(PILLARS),
  doorways: z.enum(DOORWAYS),
  floor: z.enum(FLOORS),
  lamps: z.enum(LAMPS),
  overhead: z.array(z.enum(OVERHEAD)),
  fixtures: z.array(z.enum(FIXTURES)),
  clutter: z.array(z.enum(CLUTTER)),
});

export const sceneSchema = z.strictObject({
  /** Seeds the room's own variation, and changes when the backdrop must be painted again. */
  key: z.string(),
  /** A room's type, a stairwell that leads only out, or where in the Wilds the hero stands. */
  set: z.enum([...roomTypeSchema.options, 'exit', 'country', 'ruins']),
  palette: paletteSchema,
  architecture: architectureSchema,
  /** A pack's painting, shown in place of the room that the game would draw. */
  backdropId: z.string().nullable(),
  props: z.array(artSchema),
  title: z.string(),
  prose: z.string(),
  /** The ways on. The way back lies behind the viewer: it is a choice, and has no arch. */
  doors: z.array(doorSchema),
  /** What stands in the room: its chest, shrine, fire, stair or sleeping monster. */
  focus: z
    .strictObject({
      /** What to ask `getDrawing` for. With none, its art stands in. */
      figureId: z.string().nullable(),
      art: artSchema,
      tone: toneSchema,
      label: z.string(),
      spent: z.boolean(),
    })
    .nullable(),
  /** It stands beside the focus. */
  shade: guiseSchema.extend({ label: z.string() }).optional(),
  dark: z.boolean(),
  /** What a carried item does when a monster is near. It never lies. */
  glow: z.string().nullable(),
  /** Words that Dread writes on the walls. */
  whispers: z.array(z.string()),
});

export type Architecture = z.infer<typeof architectureSchema>;
export type Door = z.infer<typeof doorSchema>;
export type Scene = z.infer<typeof sceneSchema>;
