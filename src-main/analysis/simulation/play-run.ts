import type { ContentRegistry } from '../../core/content';
import { startRun, step } from '../../core/engine';
import { createRNG, type FloorNumber } from '../../core/foundation';
import { broughtItems } from '../../core/hero';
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
  /** Left out, the usual hero. */
  readonly heroId?: string | undefined;
  /** Brought as if from the stash, over the kit. */
  readonly itemIds?: readonly string[] | undefined;
}

/** Plays one run through the same rules and the same view as a player's. */
export function playRun(
  { dungeonId, bot: name, leaveAt, heroId, itemIds = [] }: Trial,
  seed: string,
  content: ContentRegistry,
): RunRecord {
  const bot = createBot(name, { content, dungeonId, leaveAt, rng: createRNG(`bot/${seed}`) });
  const loadout = broughtItems(itemIds);
  let { run } = startRun({ dungeonId, seed, heroId, practice: true, loadout }, content);
  const observer = new RunObserver(run, content);

  let idleSteps = 0;
  while (!run.ending && idleSteps < MOST_IDLE_STEPS) {
    const command = bot(new Glance(run, content));
    const outcome = command && step(run, command, content);
    if (!command || !outcome?.success) break;
    idleSteps = outcome.value.run.tally.route === run.tally.route ? idleSteps + 1 : 0;
    run = outcome.value.run;
    observer.see(outcome.value, command);
  }
  return observer.record();
}
