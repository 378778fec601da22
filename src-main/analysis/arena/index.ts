export { type Arena, buildArena, enterArena } from './arena';
export { type BotPlan, type BotReport, fightByBot } from './bot-fights';
export { type FightOutcome, figuresOf, outcomeOf, type Stacks } from './turns';
