export { achievementProgress } from './achievements';
export { knowledgeOf, knowsMovesOf } from './bestiary';
export { campaignOf, endingSeen, goalsMet, hasReachedEnding, isEndingDue, nextGoal } from './campaign';
export { endCampaign } from './ending';
export { currentLine, withLineHeard } from './lines';
export { openingOf, openParts } from './opening';
export { peopleAtFire } from './people';
export { checkLoadout, depart } from './departure';
export { entryOf } from './ledger';
export { packItem, toggleFavour, unpackItem, usualOutfit, wagerOf } from './loadout';
export {
  buyBackItem,
  buyItem,
  buyRestock,
  mayBeStocked,
  payFor,
  restockPrice,
  sellingPrice,
  sellItem,
  sellValuables,
  soldWares,
  spareValuables,
  type Ware,
  wares,
} from './merchant';
export {
  type BeastRecord,
  newProfile,
  type Profile,
  profileSchema,
  type Stack,
  stashedItemSchema,
  withHintSeen,
} from './profile';
export { isNewcomer, isPrologue, prologues, withPrologueSeen } from './prologue';
export { type Installed, reconcile } from './reconcile';
export type { CampResult } from './refusal';
export {
  isSurvival,
  type PackVersion,
  packVersionSchema,
  type RunRecord,
  runRecordSchema,
} from './run-record';
export { type News, newsSchema, settleFromRecord, settleRun } from './settlement';
export { deposit, findSpare, spareCount } from './stash';
export { storeChange, takeStored } from './stored-profile';
export {
  type Destination,
  destinations,
  type Earned,
  findDestination,
  isMet,
  isOpen,
  isWatcher,
  progressTowards,
} from './unlocks';
export { chooseHero, chosenHero, isEarned } from './heroes';
export { contractsInReach, contractsMet, standingContracts, swapContract } from './contracts';
export { chosenFavours, favourLimit, offeredFavours } from './favours';
export { factsOf, type FeatField, fieldsOf, type RunFacts, type Term, termsOf } from './feats';
export { chooseKeepsake, packedKeepsakes, savedFromDeath } from './keepsakes';
export { type Errand, errandsIn, memoryOfLand } from './outings';
export { lackingMaterials, buildWork, isBuilt, totalGiven, unbuiltWorks } from './works';
export { applyWorksCommand } from './works-commands';
export { depthWonIn, openDepths } from './depths';
export { shadeWaitingIn } from './shades';
