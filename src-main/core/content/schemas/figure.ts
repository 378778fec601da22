import { z } from 'zod';
import { FINISHES, POSES } from '../../../../src-shared/vocabulary';
import { checkFigure, checkShape } from './figure-checks';
import { colour, entryId, listing, localId, memberOf, pickFields, reference, uniqueBy } from './fields';

const MAX_PARTS = 80;
const MAX_SHAPES = 40;

const geometry = z.string().min(1).max(8000).optional();
const distance = z.number().min(-1000).max(1000);
const angle = z.number().min(-360).max(360);

const shapeSchema = z
  .strictObject({
    colour: z
      .string()
      .max(100)
      .register(pickFields, { type: 'member', of: 'colours', orColour: true })
      .default('#120c10')
      .describe('One of the figure\'s colours by its name, or such as "#c08040".'),
    finish: z
      .enum(FINISHES)
      .default('solid')
      .describe(
        'A solid is inked and shaded. A flat is painted on the solid before it, and stays inside that. A line is a thin stroke. A glow gives light.',
      ),
    path: geometry.describe('The `d` of an SVG path, such as "M0 0 L40 -10 Q20 30 0 0Z".'),
    curve: geometry.describe(
      'Points that a smooth line runs through, with ! at a corner: "0,0 40,-10! 20,30". A semicolon begins another.',
    ),
    limb: geometry.describe(
      'Points with widths: "0,0,20 10,40,12". A lone point is a disc. A semicolon begins another.',
    ),
  })
  .superRefine(checkShape);

const partSchema = z.strictObject({
  id: localId.describe('Its name in the figure. What a hero wields takes the place of "weapon".'),
  on: memberOf('parts')
    .optional()
    .describe('The part that it moves with. Left out, it is placed from the floor.'),
  at: z
    .tuple([distance, distance])
    .default([0, 0])
    .describe("Its joint, as [x, y] from that part's joint. Up and forward are negative."),
  turn: angle.default(0).describe('Degrees clockwise, at rest.'),
  scale: z.number().min(0.1).max(4).default(1).describe('Its size, and that of all that is on it.'),
  layer: z
    .int()
    .min(-99)
    .max(99)
    .optional()
    .describe('Higher is nearer, and below 0 is in shade. Left out, that of the part that it is on.'),
  sway: z.number().min(-45).max(45).default(0).describe('Degrees that it turns with each breath.'),
  foot: z.boolean().default(false).describe('The lowest foot is kept on the floor in every stance.'),
  like: memberOf('parts').optional().describe('A part whose shapes it has, under its own.'),
  shapes: z
    .array(shapeSchema)
    .max(MAX_SHAPES)
    .default([])
    .describe(`Up to ${MAX_SHAPES}, painted in order. Each has a path, a curve or a limb, from the joint.`),
});

const figureFields = z.strictObject({
  id: entryId,
  scale: z.number().min(0.1).max(4).default(1).describe('Its size. The hero is 300 tall.'),
  opacity: z.number().min(0.5).max(1).default(1).describe('Less than 1 for a ghost.'),
  colours: z.record(localId, colour).default({}).describe('Colours by name.'),
  parts: z
    .array(partSchema)
    .min(1)
    .max(MAX_PARTS)
    .superRefine(uniqueBy('id'))
    .describe(`Up to ${MAX_PARTS}. It is drawn facing left.`),
  stances: z
    .partialRecord(z.enum(POSES), z.record(memberOf('parts'), angle))
    .default({})
    .describe(
      'For each, the degrees that its parts turn from rest. In one that is left out, the whole figure leans.',
    ),
  ...listing,
});

export const figureSchema = figureFields.superRefine(checkFigure);

export const figure = reference('figure')
  .optional()
  .describe('Its body on the stage. An entry that sets its own art does not inherit one.');

export type FigureShape = z.infer<typeof shapeSchema>;
export type FigurePart = z.infer<typeof partSchema>;
export type FigureTemplate = z.infer<typeof figureFields>;
