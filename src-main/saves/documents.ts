import { z } from 'zod';
import { newsSchema, profileSchema, type RunRecord, runRecordSchema, stashedItemSchema } from '../core/camp';
import { CONTENT_SCHEMAS, type ContentEntries, type Tuning, tuningSchema } from '../core/content';
import { type RunState, runStateSchema } from '../core/engine';
import type { Immutable } from '../core/foundation';
import type { DocumentFormat } from './envelope';
import { lineageSchema } from './lineage';
import { type DocumentKind, MIGRATIONS } from './migrations';
import { type Recording, recordingSchema } from './replay/recording';

/** A run from its start until the player is back in camp. */
export const expeditionSchema = z.strictObject({
  /** Names the file in `content/` that the run is played on. */
  contentHash: z.string().regex(/^[0-9a-f]{64}$/),
  /** What the stash called each item of the run's loadout. */
  brought: z.array(stashedItemSchema),
  run: runStateSchema,
  recording: recordingSchema,
  /** Set by the write that ends the run and banks or loses what was carried. */
  result: z.strictObject({ record: runRecordSchema, news: newsSchema }).nullable(),
});

const savedGameSchema = z.strictObject({
  revision: z.int(),
  /** Null for a save of format 1. */
  savedAt: z.number().nullable(),
  profile: profileSchema,
  expedition: expeditionSchema.nullable(),
});

/** `unfiled` holds finished runs until the history has them, so that a crash between the two files loses none. */
export const gameFileSchema = savedGameSchema.extend({
  unfiled: z.array(runRecordSchema),
  lineage: lineageSchema,
});

export type Expedition = Immutable<z.infer<typeof expeditionSchema>>;
export type SavedGame = Immutable<z.infer<typeof savedGameSchema>>;
export type GameFile = Immutable<z.infer<typeof gameFileSchema>>;

/** The entries that a run can reach, and the tuning, as they were when it began. */
export interface FrozenContent {
  readonly entries: ContentEntries;
  readonly tuning: Tuning;
}

/** It holds its own content, so that it plays on a machine that has none of the packs. */
export interface Replay {
  readonly record: RunRecord;
  readonly recording: Recording;
  readonly content: FrozenContent;
  /** The run as it ended, for its reckoning. Format 1 did not keep it. */
  readonly ended?: RunState;
}

const frozenContentSchema: z.ZodType<FrozenContent> = z.strictObject({
  entries: z.strictObject(
    Object.fromEntries(
      Object.entries(CONTENT_SCHEMAS).map(([kind, schema]) => [kind, z.array(schema).optional()]),
    ),
  ),
  tuning: tuningSchema,
});

function documentOf<Data>(kind: DocumentKind, schema: z.ZodType<Data>): DocumentFormat<Data> {
  return { kind, schema, migrations: MIGRATIONS };
}

export const GAME_DOCUMENT = documentOf<GameFile>('game', gameFileSchema);
export const HISTORY_DOCUMENT = documentOf<readonly RunRecord[]>('history', z.array(runRecordSchema));
export const CONTENT_DOCUMENT = documentOf('content', frozenContentSchema);
export const REPLAY_DOCUMENT = documentOf<Replay>(
  'replay',
  z.strictObject({
    record: runRecordSchema,
    recording: recordingSchema,
    content: frozenContentSchema,
    ended: runStateSchema.optional(),
  }),
);
