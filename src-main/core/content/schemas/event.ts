import { z } from 'zod';
import { effects, requirementSchema } from './effect';
import {
  art,
  boundedList,
  entryId,
  listing,
  localId,
  music,
  name,
  prose,
  sound,
  uniqueBy,
  weight,
} from './fields';
import { figure } from './figure';

const outcomeSchema = z.strictObject({
  weight: weight.default(1).describe('How likely it is, against the other outcomes.'),
  text: prose.default('').describe('What happens, for the journal.'),
  effects: effects.describe('What it does.'),
});

const eventChoiceSchema = z.strictObject({
  id: localId.describe('Its id, unique in the event.'),
  label: name.describe('The words on its button. What it costs and risks is added from its effects.'),
  art: art.optional(),
  requires: requirementSchema.default({}).describe('What must hold for it to be chosen.'),
  effects: effects.describe('What it always does, such as its price.'),
  outcomes: boundedList(outcomeSchema).default([]).describe('One of these then happens, picked by weight.'),
});

export const eventSchema = z.strictObject({
  id: entryId,
  name,
  description: prose.default('').describe('What the player finds.'),
  art: art.optional(),
  figure,
  sound: sound.describe('Heard when it is met.'),
  music: music.describe('Plays until it is settled or left.'),
  choices: boundedList(eventChoiceSchema)
    .min(1)
    .superRefine(uniqueBy('id'))
    .describe('What can be done. In a room, the player may also walk on.'),
  ...listing,
});

export type EventChoice = z.infer<typeof eventChoiceSchema>;
export type EventTemplate = z.infer<typeof eventSchema>;
