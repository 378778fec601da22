import { z } from 'zod';
import { INSTRUMENT_TYPES, MUSIC_LAYERS } from '../../../../src-shared/vocabulary';
import { parsePart } from '../notation';
import { chance, entryId, listing, localId, memberOf, name, uniqueBy, whole } from './fields';

const seconds = z.number().min(0.001).max(8);

const instrumentSchema = z.strictObject({
  id: localId.describe('Its id, unique in the piece.'),
  type: z
    .enum(INSTRUMENT_TYPES)
    .default('tone')
    .describe('A drum falls to its note. Noise has no pitch, and any note strikes it.'),
  layer: z.enum(MUSIC_LAYERS).default('always').describe('When it plays.'),
  harmonics: z
    .array(chance)
    .min(1)
    .max(16)
    .default([1])
    .describe('The strength of each harmonic, from the first. Not for noise.'),
  ratio: z.number().min(0.25).max(16).default(3.5).describe("A bell's clang, as a multiple of its pitch."),
  depth: z.number().min(0).max(10).default(2).describe("How strong a bell's clang is."),
  attack: seconds.default(0.01).describe('Seconds for a note to swell.'),
  decay: seconds.default(0.5).describe('Seconds for it to sink to `sustain`.'),
  sustain: chance.default(0.5).describe('How loud it stays while it is held.'),
  release: seconds.default(0.5).describe('Seconds for it to die away.'),
  cutoff: whole(50, 10_000).default(6000).describe('In hertz. What is higher is dulled.'),
  volume: whole(-60, 0).default(-20).describe('In decibels.'),
  pan: z.number().min(-1).max(1).default(0).describe('From left to right.'),
});

const partSchema = z
  .string()
  .max(20_000)
  .superRefine((text, context) => {
    const part = parsePart(text);
    if (!part.success) context.addIssue({ code: 'custom', message: part.error });
  });

const sectionSchema = z.strictObject({
  id: localId.describe('Its id, unique in the piece.'),
  notes: z
    .record(memberOf('instruments'), partSchema)
    .describe("Each instrument's [notes](sight-and-sound.md#notes), by its id. A short part repeats."),
});

export const musicSchema = z
  .strictObject({
    id: entryId,
    name,
    tempo: whole(30, 200).describe('Beats a minute.'),
    beats: whole(2, 12).default(4).describe('Beats in a bar.'),
    echo: chance.default(0.3).describe('How large a room it is played in.'),
    instruments: z.array(instrumentSchema).min(1).max(8).superRefine(uniqueBy('id')).describe('At most 8.'),
    sections: z.array(sectionSchema).min(1).max(16).superRefine(uniqueBy('id')).describe('At most 16.'),
    form: z
      .array(memberOf('sections'))
      .min(1)
      .max(32)
      .optional()
      .describe(
        'At most 32 section ids, in the order of playing. Left out, each once. Then it begins again.',
      ),
    ...listing,
  })
  .superRefine(({ instruments, sections, form }, context) => {
    function check(given: string, noun: string, among: readonly { id: string }[], path: PropertyKey[]): void {
      const known = among.map(({ id }) => id);
      if (known.includes(given)) return;
      const params = { code: 'unknown-id', given, known };
      context.addIssue({ code: 'custom', path, message: `It has no ${noun} "${given}"`, params });
    }
    form?.forEach((id, index) => check(id, 'section', sections, ['form', index]));
    sections.forEach(({ notes }, index) => {
      for (const id in notes) check(id, 'instrument', instruments, ['sections', index, 'notes', id]);
    });
  });

export type MusicTemplate = z.infer<typeof musicSchema>;
