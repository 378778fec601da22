import type { Outing } from '../../../src-shared/commands/wilds';
import { phrase } from '../../../src-shared/words/message';
import type { ContentRegistry } from '../content';
import { loadoutFits, type RunSetup } from '../engine';
import { ok } from '../foundation';
import { openDepths } from './depths';
import { favouredBlessings, favouredItems } from './favours';
import { chosenHero } from './heroes';
import { packedItems, wagerOf } from './loadout';
import { checkOuting, memoryOfLand } from './outings';
import type { Profile } from './profile';
import { isPrologue } from './prologue';
import { type CampResult, refuseInCamp } from './refusal';
import { shadeWaitingIn } from './shades';
import { type Destination, findDestination, isOpen } from './unlocks';

export interface Journey {
  readonly dungeonId: string;
  readonly seed: string;
  readonly practice: boolean;
  /** Left out, 0. */
  readonly depth?: number | undefined;
  readonly outing?: Outing | undefined;
}

function favoursFor(profile: Profile, content: ContentRegistry): Pick<RunSetup, 'provisions' | 'blessings'> {
  const [itemIds, blessings] = [favouredItems(profile, content), favouredBlessings(profile, content)];
  return {
    ...(itemIds.length > 0 && { provisions: { itemIds, flags: [] } }),
    ...(blessings.length > 0 && { blessings }),
  };
}

export function checkLoadout(
  profile: Profile,
  { id, name }: Destination,
  content: ContentRegistry,
): CampResult<null> {
  const setup = {
    dungeonId: id,
    heroId: chosenHero(profile, content).id,
    loadout: packedItems(profile),
    ...favoursFor(profile, content),
  };
  if (profile.loadout.length === 0 || loadoutFits(setup, content)) return ok(null);
  return refuseInCamp(
    'BAG_FULL',
    phrase('{place} gives a kit of its own, and what you have packed does not fit beside it.', {
      place: name,
    }),
  );
}

/** How a run would begin, with what is packed as its loadout. */
export function depart(
  profile: Profile,
  { outing, ...journey }: Journey,
  content: ContentRegistry,
): CampResult<RunSetup> {
  const destination = findDestination(content, journey.dungeonId);
  if (!destination || destination.disabled)
    return refuseInCamp(
      'UNKNOWN_DUNGEON',
      phrase('No loaded pack has a dungeon "{id}".', { id: journey.dungeonId }),
    );
  if (!isOpen(destination, profile))
    return refuseInCamp('DUNGEON_LOCKED', phrase('{place} is not open yet.', { place: destination.name }));
  const { depth = 0, seed } = journey;
  if (depth > 0 && !openDepths(profile, destination.id, content).includes(depth))
    return refuseInCamp(
      'DEPTH_LOCKED',
      phrase('Depth {depth} of {place} is not open.', { depth, place: destination.name }),
    );

  const practice = journey.practice || isPrologue(destination.id, content);
  // A prologue's lessons are written for the usual hero.
  const heroId = isPrologue(destination.id, content)
    ? content.tuning.defaults.hero
    : chosenHero(profile, content).id;
  const bare: RunSetup = {
    seed,
    practice,
    heroId,
    dungeonId: destination.id,
    loadout: [],
    ...(depth && { depth }),
  };
  if (practice) return ok(bare);

  const fit = checkLoadout(profile, destination, content);
  if (!fit.success) return fit;
  const wilds = content.find('wilds', destination.id);
  const way = outing && checkOuting(outing, profile, wilds);
  if (way?.success === false) return way;
  const land = wilds && { wildsMemory: memoryOfLand(profile, wilds.id), ...(outing && { outing }) };
  const [shade, wager] = [shadeWaitingIn(profile, destination.id, content), wagerOf(profile, content)];
  const stakes = { ...(shade && { shade }), ...(wager && { wager }) };
  return ok({ ...bare, ...land, ...stakes, ...favoursFor(profile, content), loadout: packedItems(profile) });
}
