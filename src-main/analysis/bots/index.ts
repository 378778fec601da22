import type { RunCommand } from '../../../src-shared/commands/run';
import type { Situation } from '../../core/engine';
import type { SeededRNG } from '../../core/foundation';
import { Glance } from '../../presentation/glance';
import type { Bot, Briefing } from './bot';
import { createExplorer } from './exploring/explorer';
import { brawl } from './fighting/brawl';
import { createTactician } from './fighting/tactician';
import { createRandomBot } from './random';

export type { Bot, Briefing } from './bot';
export { deepestFloorOf } from './departure';

export const BOT_NAMES = ['careful', 'blind', 'greedy', 'reckless', 'random'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Each of `blind`, `greedy` and `reckless` is `careful` with a skill taken away, so the gap is that skill's worth. */
const BOTS: Readonly<Record<BotName, (briefing: Briefing) => Bot>> = {
  careful: (briefing) => createExplorer(briefing, createTactician(briefing), 'byPreview'),
  blind: (briefing) => createExplorer(briefing, createTactician(briefing), 'byDistance'),
  greedy: (briefing) => createExplorer(briefing, brawl('dearest'), 'byPreview'),
  reckless: (briefing) => createExplorer(briefing, brawl('cheapest'), 'firstDoor'),
  random: createRandomBot,
};

export function createBot(name: BotName, briefing: Briefing): Bot {
  return BOTS[name](briefing);
}

/** What a bot does in the fight that a run is in. `rng` is for its whims. */
export function commandInFight(
  name: BotName,
  { run, content }: Situation,
  rng: SeededRNG,
): RunCommand | undefined {
  return createBot(name, { content, dungeonId: run.dungeonId, rng })(new Glance(run, content));
}
