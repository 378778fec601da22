export { type Attack, attackOfSkill, diceOf, drawRoll, type HitResult, landAttack, landHit } from './attack';
export { beginFight, type Challenger, dismissFoe, summonFoe } from './begin';
export {
  checkForbidden,
  checkTarget,
  isWoundUp,
  skillRule,
  spendTurn,
  targetsOnOffer,
  waitRule,
} from './commands';
export { fleeChance, fleeRule } from './flight';
export { capHealth, changeHealth } from './health';
export { changeStamina, costOf, tollOf, interrupt, planIntent } from './plans';
export { changeStatus, cure } from './statuses';
export { winIfStanding } from './victory';
export { looseWatcher } from './watcher';
export { callIntentRule, callPhantomRule } from './lies/calls';
export { orderPhantom } from './lies/phantoms';
export { closeLies } from './lies/record';
export { guiseOf, type Shade, shadeSchema, wagerWith, waitingShade } from './shade';
