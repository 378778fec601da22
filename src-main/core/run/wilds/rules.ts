import { HOME, openWorld, pointKey } from '../../overworld';
import type { PlaceCommand } from '../commands';
import { NOT_HERE } from '../features';
import { uncollected } from '../gains';
import type { PlaceActions, PlaceRules, Step } from '../place-rules';
import type { Verdict } from '../refusal';
import { beginVisit } from './crossing';
import { afterFight } from './denizens';
import { featureAtHand, useFeature } from './features';
import { lootMultiplierOf } from './finds';
import { itemsAtHand, withDropped, withoutDropped } from './ground';
import { unlockKeep } from './keep';
import { untouchedWilds } from './memory';
import { revealLand, scanHorizon } from './outlook';
import { fallBack, followTrail, travel, walk } from './travel';
import { besideWaystone, leap, leaveWilds } from './waystones';
import { localeOf, wildsPlaceOf } from './whereabouts';

export const wildsRules: PlaceRules = {
  create({ dungeonId, seed, wildsMemory: memory = untouchedWilds(seed) }, _dread, content) {
    const wildsId = content.get('wilds', dungeonId).id;
    const at = besideWaystone(openWorld(memory.seed, wildsId, content).chunkAt(HOME).hub);
    return { kind: 'wilds', wildsId, memory, chunk: HOME, at, behind: [], visits: {}, sightings: {} };
  },

  surroundings(run, content) {
    const locale = localeOf(run, content);
    const spot = featureAtHand(locale, content)?.site.id ?? pointKey(locale.place.at);
    return {
      site: `chunk/${pointKey(locale.chunk.at)}/${spot}`,
      floor: locale.floor,
      lootMultiplier: lootMultiplierOf(locale),
      lootDread: locale.visit.dread,
      ground: itemsAtHand(locale),
    };
  },

  canRetreat: (run) => wildsPlaceOf(run).behind.length > 0,

  open(step): PlaceActions {
    subscribeWilds(step);
    return {
      arrive() {
        beginVisit(step);
      },
      obey: (command) => obey(step, command),
      retreat() {
        fallBack(step);
      },
      pickUp(item) {
        step.run = withoutDropped(step.run, item);
      },
      putDown(item) {
        step.run = withDropped(step.run, [item]);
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

function obey(step: Step, command: PlaceCommand): Verdict {
  switch (command.type) {
    case 'walk':
      return walk(step, command.direction);
    case 'travel':
      return travel(step, command.to);
    case 'followTrail':
      return followTrail(step, command.to);
    case 'unlockKeep':
      return unlockKeep(step, command.using);
    case 'leap':
      return leap(step, command.chunk);
    case 'extract':
      return leaveWilds(step, command.payWithItemId);
    case 'chest':
    case 'choose':
    case 'rest':
      return useFeature(step, command);
    default:
      return NOT_HERE;
  }
}
