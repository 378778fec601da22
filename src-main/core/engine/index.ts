export { branchesOf } from './branches';
export type { CommandOf, CommandRule, PlacedSituation, Situation } from './command-rule';
export type { WaitingEncounter } from './encounter';
export { damageByHero, type Forecast, forecast, forecastIntent, totalOf } from './forecast';
export type { Luck } from './luck';
export { offersAt, offersOf, placed, refusalOf, ruleFor } from './offers';
export { Step } from './open-step';
export type { PlaceActions, PlaceRules } from './place-rules';
export { rulesOf, seedToRevisit } from './places';
export { settle, type StepOutcome } from './settle';
export { type Provisions, type RunSetup, runSetupSchema } from './setup';
export { loadoutFits, startRun } from './start';
export {
  type Ending,
  type LogEntry,
  type Place,
  RULES_VERSION,
  type RunState,
  runStateSchema,
} from './state';
export { carryOut, step } from './step';
export { doorLiesOf } from './door-lies';
