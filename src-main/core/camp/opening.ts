// The camp shows itself a thing at a time. It never shuts an open dungeon, or hides what the player can spend or use.
import { CAMP_PARTS, type CampPart } from '../../../src-shared/vocabulary';
import type { ContentRegistry } from '../content';
import { campaignOf, goalsMet, nextGoal } from './campaign';
import { standingContracts } from './contracts';
import { isEarned } from './heroes';
import type { Profile } from './profile';
import { isPrologue } from './prologue';
import { type Installed, reconcile } from './reconcile';
import { destinations, findDestination, isOpen } from './unlocks';
import { unbuiltWorks } from './works';

/** How many goals the list of dungeons shows beyond as many as have been met. */
const GOALS_IN_SIGHT = 3;

export interface Opening {
  readonly parts: CampPart[];
  /** Those of them that the last run opened. */
  readonly newParts: CampPart[];
  /** The one dungeon that a newcomer is shown, with the rest folded away beside it. */
  readonly onlyRoad: string | null;
  /** The campaign's locked places that are too far off to be listed. */
  readonly outOfSight: string[];
}

function partsInUse(profile: Profile, content: ContentRegistry): Record<CampPart, boolean> {
  const { gold, stash, trade, totals } = profile;
  const hasMeans = gold + totals.goldBanked + stash.length + trade.sold.length + profile.recovered.length > 0;
  const hasHadPrice = unbuiltWorks(profile, content).some(
    (work) => work.gold <= Math.max(gold, totals.goldBanked),
  );
  return {
    heroes: content.all('hero').filter((hero) => isEarned(hero, profile, content)).length > 1,
    stash: hasMeans,
    merchant: hasMeans,
    works: Boolean(profile.works?.length) || hasHadPrice,
    contracts: standingContracts(profile, content).length > 0,
    bestiary: profile.bestiary.some(({ diedTo }) => diedTo > 0),
    history: false,
    achievements: false,
  };
}

export function openParts(profile: Profile, content: ContentRegistry): CampPart[] {
  const { opensAfter } = content.get('camp', content.tuning.defaults.camp);
  const inUse = partsInUse(profile, content);
  return CAMP_PARTS.filter((part) => inUse[part] || profile.totals.runs >= (opensAfter[part] ?? 0));
}

/** The stored profile, which already counts a run, with the parts that the run opened. `before` is reconciled. */
export function withPartsOpened(stored: Profile, before: Profile, installed: Installed): Profile {
  const known = openParts(before, installed.registry);
  const open = openParts(reconcile(stored, installed), installed.registry);
  return { ...stored, lastOpened: open.filter((part) => !known.includes(part)) };
}

function placesOutOfSight(profile: Profile, runs: number, content: ContentRegistry): string[] {
  const inSight = runs === 0 ? 0 : goalsMet(profile, content).length + GOALS_IN_SIGHT;
  const places =
    campaignOf(content)?.goals.flatMap(({ dungeon }) => findDestination(content, dungeon) ?? []) ?? [];
  const near = places.slice(0, inSight);
  return places.filter((place) => !near.includes(place) && !isOpen(place, profile)).map(({ id }) => id);
}

/** A place that the camp does not know of has been installed by the player, who will be looking for it. */
function onlyRoad(profile: Profile, content: ContentRegistry, unlisted: readonly string[]): string | null {
  const goalId = nextGoal(profile, content)?.dungeon;
  const roads = destinations(content).filter(({ id }) => !isPrologue(id, content) && !unlisted.includes(id));
  return roads.length === 1 && roads[0]?.id === goalId ? (goalId ?? null) : null;
}

/** Practice opens nothing but the history, in which it is written. */
export function openingOf(profile: Profile, hasPractised: boolean, content: ContentRegistry): Opening {
  const { sideRoads } = content.get('camp', content.tuning.defaults.camp);
  const { runs } = profile.totals;
  const earned = openParts(profile, content);
  const parts = CAMP_PARTS.filter((part) => earned.includes(part) || (part === 'history' && hasPractised));
  const outOfSight = placesOutOfSight(profile, runs, content);
  const isBare = runs === 0 && parts.length === 0;
  return {
    parts,
    newParts: parts.filter((part) => profile.lastOpened?.includes(part)),
    onlyRoad: isBare ? onlyRoad(profile, content, [...sideRoads, ...outOfSight]) : null,
    outOfSight,
  };
}
