import { z } from 'zod';
import { INSTRUMENT_TYPES, MUSIC_LAYERS, SOUNDED_CUES } from '../vocabulary';

/** A piece whose score the host gives by its id, or a pack's Ogg file. Null is silence. */
export const musicViewSchema = z
  .strictObject({ kind: z.enum(['score', 'recording']), id: z.string() })
  .nullable();

/** What a run sounds like. Each string is the id of a pack's Ogg file. */
export const runAudioSchema = z.strictObject({
  music: musicViewSchema,
  ambience: z.string().nullable(),
  /** In place of the game's own sound for a cue. */
  cues: z.partialRecord(z.enum(SOUNDED_CUES), z.string()),
  /** What is on the stage. Each is heard once, as it comes on. */
  entrances: z.array(z.strictObject({ key: z.string(), soundId: z.string() })),
  /** What the last command did, in order. */
  deeds: z.array(z.string()),
});

const instrumentSchema = z.strictObject({
  id: z.string(),
  type: z.enum(INSTRUMENT_TYPES),
  layer: z.enum(MUSIC_LAYERS),
  harmonics: z.array(z.number()),
  ratio: z.number(),
  depth: z.number(),
  attack: z.number(),
  decay: z.number(),
  sustain: z.number(),
  release: z.number(),
  cutoff: z.number(),
  volume: z.number(),
  pan: z.number(),
});

const noteSchema = z.strictObject({
  /** Its place in `instruments`. */
  instrument: z.number(),
  /** In bars, from the start of its own bar. */
  at: z.number(),
  length: z.number(),
  /** As in MIDI: 60 is middle C. */
  pitches: z.array(z.number()),
});

export const scoreSchema = z.strictObject({
  barSeconds: z.number(),
  echo: z.number(),
  instruments: z.array(instrumentSchema),
  /** Each section is a list of bars, and each bar the notes that begin in it. */
  sections: z.array(z.array(z.array(noteSchema))),
  /** Places in `sections`, in the order of playing. */
  form: z.array(z.number()),
});

export type MusicView = z.infer<typeof musicViewSchema>;
export type RunAudio = z.infer<typeof runAudioSchema>;
export type Instrument = z.infer<typeof instrumentSchema>;
export type Note = z.infer<typeof noteSchema>;
export type Score = z.infer<typeof scoreSchema>;
