import { createContentRegistry } from '../../core/content';
import { RULES_VERSION, type RunState, startRun, step } from '../../core/engine';
import { err, ok, type Result } from '../../core/foundation';
import { reasonText } from '../../presentation/wording';
import type { Replay } from '../documents';
import { type Mark, markOf, type RecordedCommand } from './recording';

export interface Difference {
  /** Counts commands from 1. At 0 the run began differently. */
  readonly step: number;
  readonly command: RecordedCommand | null;
  readonly message: string;
}

/** Each with its place in a mark. */
const FIGURES = [
  [0, 'health'],
  [1, 'Dread'],
  [2, 'gold'],
] as const;
const FINGERPRINT = 3;

function compare(recorded: Mark, run: RunState, rulesVersion: number): string | null {
  const played = markOf(run);
  const changes = FIGURES.flatMap(([index, name]) =>
    recorded[index] === played[index]
      ? []
      : [`${name} is ${played[index]} where the recording has ${recorded[index]}`],
  );
  if (changes.length > 0) return `${changes.join('; ')}.`;
  // Other rules keep their state in another shape, so their fingerprints say nothing.
  if (rulesVersion !== RULES_VERSION || recorded[FINGERPRINT] === played[FINGERPRINT]) return null;
  return 'health, Dread and gold agree, but something else in the run does not.';
}

function play({ recording, content, record }: Replay): Result<RunState, Difference> {
  const { setup, atStart, steps, rulesVersion } = recording;
  const registry = createContentRegistry(content.entries, content.tuning);
  const differingAt = (count: number, message: string): Result<never, Difference> =>
    err({ step: count, command: steps[count - 1]?.command ?? null, message });

  let { run } = startRun(setup, registry);
  const firstChange = compare(atStart, run, rulesVersion);
  if (firstChange !== null) return differingAt(0, firstChange);
  for (const [index, { command, after }] of steps.entries()) {
    const stepped = step(run, command, registry);
    if (!stepped.success) return differingAt(index + 1, `it is refused. ${reasonText(stepped.error)}`);
    run = stepped.value.run;
    const change = compare(after, run, rulesVersion);
    if (change !== null) return differingAt(index + 1, change);
  }

  const outcome = run.ending?.outcome ?? 'not over';
  if (outcome === record.outcome) return ok(run);
  return differingAt(
    steps.length,
    `the outcome is "${outcome}" where the recording has "${record.outcome}".`,
  );
}

/** Plays a replay on the content that it holds. Returns its first difference, if it has one. */
export function playBack(replay: Replay): Difference | null {
  const played = play(replay);
  return played.success ? null : played.error;
}

/** The run as it ended. A replay of format 1 does not hold that, so it is known only if it still plays as recorded. */
export function endOfReplay(replay: Replay): RunState | null {
  if (replay.ended) return replay.ended;
  const played = play(replay);
  return played.success ? played.value : null;
}
