import type { ContentRegistry } from '../../core/content';
import { startRun, step } from '../../core/engine';
import { createRNG, type FloorNumber } from '../../core/foundation';
import { Glance } from '../../presentation/glance';
import { type BotName, createBot } from '../bots';
import { RunObserver, type RunRecord } from './run-record';

/** A run that takes this many commands without entering a new room is going nowhere. */
const MOST_IDLE_STEPS = 3000;

/** Who plays what. */
export interface Trial {
  readonly dungeonId: string;
  readonly bot: BotName;
  readonly leaveAt?: FloorNumber;
}

/** Plays one run with the starting kit, through the same rules and the same view as a player's. */
export function playRun(
  { dungeonId, bot: name, leaveAt }: Trial,
  seed: string,
  content: ContentRegistry,
): RunRecord {
  const bot = createBot(name, { content, dungeonId, leaveAt, rng: createRNG(`bot/${seed}`) });
  let { run } = startRun({ dungeonId, seed, practice: true, loadout: [] }, content);
  const observer = new RunObserver(run, content);

  let idleSteps = 0;
  while (!run.ending && idleSteps < MOST_IDLE_STEPS) {
    const command = bot(new Glance(run, content));
    const outcome = command && step(run, command, content);
    if (!outcome?.success) break;
    idleSteps = outcome.value.run.tally.route === run.tally.route ? idleSteps + 1 : 0;
    run = outcome.value.run;
    observer.see(outcome.value);
  }
  return observer.record();
}
