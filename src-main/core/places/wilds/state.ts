import { z } from 'zod';
import { aimSchema } from '../../../../src-shared/commands/wilds';
import { sightingSchema } from '../../dread';
import { featureSchema } from '../../features';
import type { Immutable } from '../../foundation';
import { itemInstanceSchema } from '../../hero';
import { LANDMARKS } from './land/chunk';
import { wildsMemorySchema } from './memory';

const pointSchema = z.tuple([z.int(), z.int()]);

/** A monster that has been met. One that was fled waits with its wounds, and lurks no more. */
const foughtSchema = z.strictObject({ slain: z.boolean(), wounds: z.int(), bouts: z.int() });

/** Kept only where the land must be shaped to tell it, which the reckoning of a long outing cannot wait for. */
const landmark = z.enum(LANDMARKS).optional();

/** What this expedition has changed in one chunk. It is forgotten at camp, where `memory` is not. */
const visitSchema = z.strictObject({
  /** The Dread with which the hero first came in. */
  dread: z.int(),
  landmark,
  /** A keep's key opens no other, so the chunk knows whether its own has been found. */
  hasKey: z.boolean(),
  /** Both by site id. */
  features: z.record(z.string(), featureSchema),
  fought: z.record(z.string(), foughtSchema),
  dropped: z.array(z.strictObject({ at: pointSchema, item: itemInstanceSchema })),
});

/** The land itself is never saved: it follows from `memory.seed`. */
export const wildsPlaceSchema = z.strictObject({
  kind: z.literal('wilds'),
  wildsId: z.string(),
  memory: wildsMemorySchema,
  /** Left out, the outing follows rumour. */
  aim: aimSchema.optional(),
  chunk: pointSchema,
  at: pointSchema,
  /** The tiles of the last walk, up to but without `at`. A hero who flees goes back to the last of them. */
  behind: z.array(pointSchema),
  /** Both by `x,y`. Only a chunk that no expedition had entered has a sighting. */
  visits: z.record(z.string(), visitSchema),
  sightings: z.record(z.string(), sightingSchema.extend({ landmark })),
});

export type Visit = Immutable<z.infer<typeof visitSchema>>;
export type WildsPlace = Immutable<z.infer<typeof wildsPlaceSchema>>;
