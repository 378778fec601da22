import type { Bot, Briefing } from './bot';
import { createExplorer } from './exploring/explorer';
import { brawl } from './fighting/brawl';
import { fightByRote } from './fighting/rote';
import { createTactician } from './fighting/tactician';
import { createRandomBot } from './random';

export { type Appraisal, appraisalFor } from './appraisal';
export type { Bot, Briefing } from './bot';
export { playOut } from './play-out';
export { deepestFloorOf, lastFloorOf } from './departure';

export const BOT_NAMES = [
  'careful',
  'trusting',
  'paranoid',
  'blind',
  'rote',
  'greedy',
  'reckless',
  'random',
] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Each but `random` is `careful` with a skill taken away, so the gap is that skill's worth. */
const BOTS: Readonly<Record<BotName, (briefing: Briefing) => Bot>> = {
  careful: (briefing) => createExplorer(briefing, createTactician(briefing), 'byEvidence', 'reasoned'),
  trusting: (briefing) => createExplorer(briefing, createTactician(briefing), 'bySign', 'none'),
  paranoid: (briefing) => createExplorer(briefing, createTactician(briefing), 'bySign', 'paranoid'),
  blind: (briefing) => createExplorer(briefing, createTactician(briefing), 'byDistance', 'ofFoes'),
  rote: (briefing) => createExplorer(briefing, fightByRote, 'byEvidence', 'reasoned'),
  greedy: (briefing) => createExplorer(briefing, brawl('dearest'), 'byEvidence', 'reasoned'),
  reckless: (briefing) => createExplorer(briefing, brawl('cheapest'), 'firstDoor', 'none'),
  random: createRandomBot,
};

export function createBot(name: BotName, briefing: Briefing): Bot {
  return BOTS[name](briefing);
}
