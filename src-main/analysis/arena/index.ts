export { type Arena, buildArena, enterArena, type Matchup } from './arena';
export { type BotPlan, type BotReport, fightByBot } from './bot-fights';
export { type FightOutcome, figuresOf, outcomeOf, type Stacks, type TurnFigures } from './turns';
