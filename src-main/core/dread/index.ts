export { type Gaze, gazeOf, ratesAt, seesTruly, viewStream } from './deceit';
export { callDoorRule, keyholeRule } from './door-tests';
export { advance, alteredDread, boundedDread, changeDread, setDread, spendTurns, updateDread } from './gauge';
export { falseIntentChance, type FightLie, fightLieFigure, phantomChance } from './fight-lies';
export { healthRangeOf, isHealthRough, readingsOf, withShownFight } from './shown-fight';
export {
  type DoorLie,
  liesAmong,
  showDoor,
  type ShownDoor,
  type SightedDoor,
  typesBehind,
} from './shown-door';
export { payForSight, sightOf } from './sight';
export { atFirstSight, type Sight, type Sighting, sightingSchema, unmasked, wasCaught } from './sighting';
export { type Disguise, firstSighting, type Subject, toldIn } from './telling';
export { against, isWitnessed, type Pair, type Witnesses } from './witnesses';
export { dreadStateSchema, isWatcherAwake } from './state';
export { checkSeal, faceWatcherRule, noteMove, slainIn } from './watcher';
export { leastDread, mightOfWager, raisedByWager, type Stakes, startingDread, worthOf } from './wager';
