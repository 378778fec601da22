export { ANY_KEEP, chunkFor, farthestKeepOpened, isAimMet, leaguesToPrize, newLeaguesEntered } from './aim';
export {
  type CurrentChunk,
  currentChunkOf,
  hasEntered,
  isAtHand,
  landmarkAt,
  memoryOf,
  wildsPlaceOf,
  worldOf,
} from './current-chunk';
export { denizensOf } from './denizens';
export { featureAtHand, featuresOf, type SitedFeature } from './features';
export { findsOf } from './finds';
export { isAtLockedDoor, lockedDoorOf, tileNow } from './keep';
export { type Chunk, generateChunk, type Landmark, LANDMARKS } from './land/chunk';
export { dangerAt, floorAtDanger, HOME, isHome, mightAtDanger, richesAtDanger } from './land/danger';
export {
  contains,
  grown,
  headingToward,
  manhattan,
  moved,
  pointKey,
  pointOfKey,
  pointsIn,
  samePoint,
  squareAround,
  within,
} from './land/geometry';
export { KEEP_CACHE, type Site } from './land/sites';
export { countTiles, drawRows } from './land/tiles';
export { openWorld, type World } from './land/world';
export { landmarkLike, ROOM_LIKE, sightedLandmark } from './landmarks';
export { untouchedWilds, type WildsMemory, wildsMemorySchema } from './memory';
export { RUINS_SEEN_FROM, ruinsInView } from './outlook';
export { denizensInView, fogOf, leavesByGate } from './routing';
export { wildsRules } from './rules';
export { currentAim, isKeepLooted, rumouredChunk } from './rumour';
export { wildsPlaceSchema } from './state';
export { isAtWaystone, wayOutByWaystone, wokenStones } from './waystones';
