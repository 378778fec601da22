// Where a player who wants to see the ending would go next.
import type { Outing } from '../../../src-shared/commands/wilds';
import {
  campaignOf,
  type Destination,
  destinations,
  errandsIn,
  findDestination,
  isMet,
  isOpen,
  isPrologue,
  lackingMaterials,
  nextGoal,
  type Profile,
  unbuiltWorks,
} from '../../core/camp';
import {
  type ContentRegistry,
  type Deed,
  deedsOf,
  floorCountOf,
  type UnlockCondition,
} from '../../core/content';
import { HOME, leaguesToPrize } from '../../core/places/wilds';
import { reachableEntries } from '../../packs';
import { type Briefing, deepestFloorOf } from '../bots';

export interface Trip extends Pick<Briefing, 'dungeonId' | 'leaveAt' | 'seeks'> {
  readonly outing?: Outing;
}

/** A run for supplies leaves this far down. */
const SUPPLY_RUN_SHARE = 0.6;

class Planner {
  /** Places may be locked by each other, and each is looked into once. */
  readonly #lookedInto = new Set<string>();

  constructor(
    private readonly profile: Profile,
    private readonly content: ContentRegistry,
  ) {}

  /** The trip itself where its place is open, and otherwise one that helps to open it. */
  reach(trip: Trip): Trip | undefined {
    const place = findDestination(this.content, trip.dungeonId);
    if (!place || place.disabled) return undefined;
    if (isOpen(place, this.profile)) return trip;
    if (!place.unlockCondition || this.#lookedInto.has(place.id)) return undefined;
    this.#lookedInto.add(place.id);
    return this.meet(place.unlockCondition);
  }

  meet(condition: UnlockCondition, where?: string): Trip | undefined {
    for (const deed of deedsOf(condition)) {
      const trip = isMet(deed, this.profile) ? undefined : this.#attempt(deed, where);
      if (trip) return trip;
    }
    return undefined;
  }

  /** An outing for an item that keeps hold. */
  fetch(itemId: string): Trip | undefined {
    const { profile, content } = this;
    const wilds = content.all('wilds').find((each) => leaguesToPrize(itemId, each) !== null);
    if (!wilds) return undefined;
    const errand = errandsIn(wilds, profile, content).find(
      ({ aim }) => aim.type === 'prize' && aim.itemId === itemId,
    );
    const outing = { aim: { type: 'prize', itemId }, from: errand?.from ?? HOME } as const;
    return this.reach({
      dungeonId: wilds.id,
      outing,
      seeks: itemId,
      leaveAt: deepestFloorOf(wilds.id, content),
    });
  }

  #attempt(deed: Deed, where?: string): Trip | undefined {
    switch (deed.type) {
      case 'win':
        return this.reach({ dungeonId: deed.dungeon });
      case 'extract':
        return this.reach({ dungeonId: deed.dungeon, leaveAt: deed.floor });
      case 'item':
        return this.fetch(deed.item) ?? this.#search(where, deed.item);
      case 'kill':
        return this.#search(where, deed.monster);
      case 'built':
      case 'total':
        return this.#search(where);
    }
  }

  /** A whole run of the place that was named, or else of the first that can hold what is sought. */
  #search(where: string | undefined, soughtId?: string): Trip | undefined {
    const { content, profile } = this;
    const holds = ({ id }: Destination): boolean =>
      soughtId === undefined ||
      Object.values(reachableEntries(content, [id])).some((entries) =>
        entries.some((each) => each.id === soughtId),
      );
    const places = destinations(content).filter((place) => !isPrologue(place.id, content) && holds(place));
    const dungeonId = where ?? (places.find((place) => isOpen(place, profile)) ?? places[0])?.id;
    return dungeonId === undefined ? undefined : this.reach({ dungeonId, seeks: soughtId });
  }
}

/** Undefined where nothing that is open leads towards the next goal. */
export function towardsNextGoal(profile: Profile, content: ContentRegistry): Trip | undefined {
  const goal = nextGoal(profile, content);
  return goal && new Planner(profile, content).meet(goal.condition, goal.dungeon);
}

/** For the cheapest work that waits only for a material. */
export function errandForWorks(profile: Profile, content: ContentRegistry): Trip | undefined {
  const [lacking] = unbuiltWorks(profile, content)
    .filter((work) => isOpen(work, profile) && work.gold <= profile.gold)
    .flatMap((work) => lackingMaterials(work, profile));
  return lacking && new Planner(profile, content).fetch(lacking.item);
}

/** In the campaign's first dungeon, as the gentlest, and left early enough that something is likely to come home. */
export function supplyRun(profile: Profile, content: ContentRegistry): Trip | undefined {
  const dungeon = campaignOf(content)
    ?.goals.flatMap((goal) => content.find('dungeon', goal.dungeon) ?? [])
    .find((each) => isOpen(each, profile));
  return dungeon && { dungeonId: dungeon.id, leaveAt: Math.ceil(floorCountOf(dungeon) * SUPPLY_RUN_SHARE) };
}
