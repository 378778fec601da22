import { z } from 'zod';
import { LAST_ANSWERS, OUTCOMES } from '../../../../src-shared/vocabulary';
import { boundedList, type ContentKind, entryId, listing, reference, textFields, whole } from './fields';
import { unlockConditionSchema } from './unlock';

const measure = whole().optional();

const measuresSchema = z.strictObject({
  floor: measure.describe('The floor on which it ended. A run in the Wilds has none, and fits no bound.'),
  dread: measure.describe('Dread at the end.'),
  health: measure.describe('Health at the end.'),
  gold: measure.describe('Gold that was banked, or lost.'),
  kills: measure.describe('Monsters killed.'),
  itemsBrought: measure.describe('Items brought from the stash.'),
  liesCaught: measure.describe('Lies that were caught.'),
  liesWalkedInto: measure.describe('Lies that were walked into.'),
  wrongCalls: measure.describe('True doors that were called false.'),
});

function oneOf(kinds: ContentKind | readonly ContentKind[]): z.ZodOptional<z.ZodArray<z.ZodString>> {
  return boundedList(reference(kinds)).optional();
}

const runFields = z.strictObject({
  outcome: z
    .array(z.enum(OUTCOMES))
    .min(1)
    .max(OUTCOMES.length)
    .optional()
    .describe('It ended in one of these ways.'),
  dungeon: oneOf(['dungeon', 'wilds']).describe('It was in one of these places.'),
  hero: oneOf('hero').describe('One of these heroes made it.'),
  killer: oneOf('monster').describe('The hero died fighting one of these.'),
  slew: oneOf('monster').describe('One of these was killed, or driven off.'),
  firstWin: z.literal(true).optional().describe('It was the first win of its dungeon.'),
  atLeast: measuresSchema.optional().describe('Lower bounds on its figures.'),
  atMost: measuresSchema.optional().describe('Upper bounds on its figures.'),
});

function checkCanFit(run: RunCondition, context: z.RefinementCtx): void {
  const refuse = (path: string[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });
  const needs = [
    ['killer', 'died'],
    ['firstWin', 'won'],
  ] as const;
  for (const [field, outcome] of needs) {
    if (run[field] && run.outcome?.includes(outcome) === false)
      refuse([field], `No run can fit: "${field}" needs "${outcome}" among the outcomes.`);
  }
  const highs = new Map(Object.entries(run.atMost ?? {}));
  for (const [name, low = 0] of Object.entries(run.atLeast ?? {})) {
    if (low > (highs.get(name) ?? Infinity))
      refuse(['atLeast', name], `No run can fit: "${name}" is higher here than in "atMost".`);
  }
}

export const lineSchema = z.strictObject({
  id: entryId,
  speaker: reference('person').describe('Who says it. They must be at the fire.'),
  text: z
    .string()
    .min(1)
    .max(240)
    .register(textFields, { isRead: true })
    .describe('What they say, in 240 characters or fewer.'),
  run: runFields
    .superRefine(checkCanFit)
    .optional()
    .describe('The run that has just ended must meet every field given.'),
  after: unlockConditionSchema.optional().describe('It is not said until the profile meets this.'),
  until: unlockConditionSchema.optional().describe('It is not said once the profile meets this.'),
  present: oneOf('person').describe('All of these must be at the fire too.'),
  lastCall: z
    .enum(LAST_ANSWERS)
    .optional()
    .describe("It is said only after this answer to the ending's last call."),
  priority: whole(0, 9)
    .default(1)
    .describe('Of the unheard lines that fit, one of the highest priority is said.'),
  once: z
    .boolean()
    .default(false)
    .describe('It is never repeated, even when every line that fits has been heard.'),
  ...listing,
});

export type Measures = z.infer<typeof measuresSchema>;
export type RunCondition = z.infer<typeof runFields>;
export type LineTemplate = z.infer<typeof lineSchema>;
