import type { PlaceActions, PlaceRules, Step } from '../../engine';
import { uncollected } from '../../loot';
import { setOut } from './crossing';
import { currentChunkOf, isAtHand, wildsPlaceOf } from './current-chunk';
import { afterFight, poolsOf } from './denizens';
import { featureAtHand, featureSitesOf, saveFeature } from './features';
import { lootMultiplierOf } from './finds';
import { itemsAtHand, withDropped, withoutDropped } from './ground';
import { unlockKeepRule } from './keep';
import { HOME } from './land/danger';
import { pointKey } from './land/geometry';
import { openWorld } from './land/world';
import { landmarksAtHand, saveSighting, scanHorizon, sightedLandmarks, wasCaughtHere } from './landmarks';
import { fallBack } from './marching';
import { untouchedWilds } from './memory';
import { revealLand } from './outlook';
import { followTrailRule, travelRule, walkRule } from './travel';
import { besideWaystone, isAtWaystone, leapRule, wayOutByWaystone } from './waystones';

export const wildsRules: PlaceRules = {
  create({ dungeonId, seed, wildsMemory: memory = untouchedWilds(seed), outing }, _dread, content) {
    const wildsId = content.get('wilds', dungeonId).id;
    const chunk = outing?.from ?? HOME;
    const at = besideWaystone(openWorld(memory.seed, wildsId, content).chunkAt(chunk).hub);
    const aim = outing && { aim: outing.aim };
    return { kind: 'wilds', wildsId, memory, ...aim, chunk, at, behind: [], visits: {}, sightings: {} };
  },

  commands: {
    walk: walkRule,
    travel: travelRule,
    followTrail: followTrailRule,
    unlockKeep: unlockKeepRule,
    leap: leapRule,
  },

  surroundings({ run, content }) {
    const current = currentChunkOf(run, content);
    const spot =
      featureSitesOf(current).find(({ at }) => isAtHand(current.place.at, at))?.id ??
      pointKey(current.place.at);
    return {
      spot: `chunk/${pointKey(current.chunk.at)}/${spot}`,
      lootMultiplier: lootMultiplierOf(current),
      lootDread: current.visit.dread,
      ground: itemsAtHand(current),
    };
  },

  featureAtHand({ run, content }) {
    const current = currentChunkOf(run, content);
    const found = featureAtHand(current, content);
    return found
      ? {
          feature: found.feature,
          id: found.site.id,
          ambushers: poolsOf(current, content).monsterPool,
          wasCaught: wasCaughtHere(current, found.feature.type),
        }
      : null;
  },

  area: ({ run }) => pointKey(wildsPlaceOf(run).chunk),
  sightedDoors: sightedLandmarks,
  doorsAtHand: landmarksAtHand,

  wayOut({ run, content }) {
    const current = currentChunkOf(run, content);
    return isAtWaystone(current) ? wayOutByWaystone(current) : null;
  },

  canRetreat: ({ run }) => wildsPlaceOf(run).behind.length > 0,

  open(step): PlaceActions {
    subscribeWilds(step);
    return {
      arrive() {
        setOut(step);
      },
      saveFeature(feature) {
        saveFeature(step, feature);
      },
      retreat() {
        fallBack(step);
      },
      pickUp(item) {
        step.run = withoutDropped(step.run, item);
      },
      putDown(item) {
        step.run = withDropped(step.run, [item]);
      },
      saveSighting(key, sighting) {
        saveSighting(step, key, sighting);
      },
      revealMap() {
        revealLand(step);
      },
      settle() {
        scanHorizon(step);
      },
    };
  },
};

function subscribeWilds({ bus }: Step): void {
  bus.subscribe('COMBAT_ENDED', (event) => (run) => {
    if (event.roomId === null) return run;
    return withDropped(afterFight(run, event.roomId, event), uncollected(event.loot));
  });
  bus.subscribe('EXTRACTION_COMPLETED', () => (run) => ({ ...run, place: null }));
  bus.subscribe('PLAYER_KILLED', () => (run) => ({ ...run, place: null }));
}
