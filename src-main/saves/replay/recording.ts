import { z } from 'zod';
import { runCommandSchema } from '../../../src-shared/commands/run';
import { packVersionSchema, runRecordSchema } from '../../core/camp';
import { RULES_VERSION, runSetupSchema, type RunState } from '../../core/engine';
import type { Immutable } from '../../core/foundation';
import { fingerprint } from './fingerprint';

/** How a run stood: health, Dread, gold, and a fingerprint of the rest. A save holds one for every command. */
const markSchema = z.tuple([z.int(), z.int(), z.int(), z.int()]);

const stepSchema = z.strictObject({
  command: runCommandSchema,
  after: markSchema,
});

/** With the content that it began with, all that is needed to play a run again. */
export const recordingSchema = z.strictObject({
  id: runRecordSchema.shape.id,
  rulesVersion: z.int(),
  startedAt: z.number(),
  packs: z.array(packVersionSchema),
  setup: runSetupSchema,
  atStart: markSchema,
  steps: z.array(stepSchema),
});

export type Mark = Immutable<z.infer<typeof markSchema>>;
export type RecordedCommand = z.infer<typeof stepSchema>['command'];
export type Recording = Immutable<z.infer<typeof recordingSchema>>;

/** The log is left out: no rule reads it. */
export function markOf(run: RunState): Mark {
  return [run.hero.health, run.dread.level, run.hero.gold, fingerprint({ ...run, log: undefined })];
}

export function beginRecording(
  start: Pick<Recording, 'startedAt' | 'packs' | 'setup'>,
  run: RunState,
): Recording {
  const atStart = markOf(run);
  const time = new Date(start.startedAt)
    .toISOString()
    .replace(/\.\d+Z$/, '')
    .replaceAll(':', '')
    .replace('T', '_');
  const id = `${time}_${fingerprint(start).toString(36)}`;
  return { ...start, id, rulesVersion: RULES_VERSION, atStart, steps: [] };
}

export function withStep(recording: Recording, command: RecordedCommand, run: RunState): Recording {
  return { ...recording, steps: [...recording.steps, { command, after: markOf(run) }] };
}
