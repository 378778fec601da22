import type { Bot, Briefing } from './bot';
import { createExplorer } from './exploring/explorer';
import { brawl } from './fighting/brawl';
import { createTactician } from './fighting/tactician';
import { createRandomBot } from './random';

export type { Bot, Briefing } from './bot';
export { deepestFloorOf, lastFloorOf } from './departure';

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
