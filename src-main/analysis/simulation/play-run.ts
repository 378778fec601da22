import type { ContentRegistry } from '../../core/content';
import { worthOf } from '../../core/dread';
import { startRun } from '../../core/engine';
import { createRNG, type FloorNumber } from '../../core/foundation';
import { broughtItems } from '../../core/hero';
import { type BotName, createBot, playOut } from '../bots';
import { RunObserver, type RunRecord } from './run-record';

/** Who plays what. */
export interface Trial {
  readonly dungeonId: string;
  readonly bot: BotName;
  readonly leaveAt?: FloorNumber;
  /** Left out, the usual hero. */
  readonly heroId?: string | undefined;
  /** Left out, 0. */
  readonly depth?: number | undefined;
  /** Brought as if from the stash, over the kit, and so wagered. */
  readonly itemIds?: readonly string[] | undefined;
}

export function playRun(
  { dungeonId, bot: name, leaveAt, heroId, depth, itemIds = [] }: Trial,
  seed: string,
  content: ContentRegistry,
): RunRecord {
  const bot = createBot(name, { content, dungeonId, leaveAt, rng: createRNG(`bot/${seed}`) });
  const loadout = broughtItems(itemIds);
  const wager = worthOf(loadout, content);
  const { run } = startRun({ dungeonId, seed, heroId, depth, wager, practice: true, loadout }, content);
  const observer = new RunObserver(run, content);
  playOut(run, bot, content, (outcome, command) => observer.see(outcome, command));
  return observer.record();
}
