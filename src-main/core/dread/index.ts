export { deceitOf, type Gaze, ratesAt, seesTruly, viewStream } from './deceit';
export { advance, alteredDread, changeDread, setDread, spendTurns, updateDread } from './gauge';
export { isHealthRough, readingsOf, withShownFight } from './shown-fight';
export { firstSighting, type Sight, type Sighting, sightingAfter, sightingSchema } from './sighting';
export { dreadStateSchema, isWatcherAwake } from './state';
export { checkSeal, faceWatcherRule, noteMove, slainIn } from './watcher';
