import { phrase } from '../../../src-shared/words/message';
import type { ContentRegistry } from '../content';
import { loadoutFits, type RunSetup } from '../engine';
import { ok } from '../foundation';
import { untouchedWilds } from '../places/wilds';
import { chosenHero } from './heroes';
import { entryOf } from './ledger';
import { packedItems } from './loadout';
import type { Profile } from './profile';
import { isPrologue } from './prologue';
import { type CampResult, refuseInCamp } from './refusal';
import { type Destination, findDestination, isOpen } from './unlocks';

export interface Journey {
  readonly dungeonId: string;
  readonly seed: string;
  readonly practice: boolean;
}

export function checkLoadout(
  profile: Profile,
  { id, name }: Destination,
  content: ContentRegistry,
): CampResult<null> {
  const setup = { dungeonId: id, heroId: chosenHero(profile, content).id, loadout: packedItems(profile) };
  if (profile.loadout.length === 0 || loadoutFits(setup, content)) return ok(null);
  return refuseInCamp(
    'BAG_FULL',
    phrase('{place} gives a kit of its own, and what you have packed does not fit beside it.', {
      place: name,
    }),
  );
}

/** How a run would begin, with what is packed as its loadout. */
export function depart(profile: Profile, journey: Journey, content: ContentRegistry): CampResult<RunSetup> {
  const destination = findDestination(content, journey.dungeonId);
  if (!destination || destination.disabled)
    return refuseInCamp(
      'UNKNOWN_DUNGEON',
      phrase('No loaded pack has a dungeon "{id}".', { id: journey.dungeonId }),
    );
  if (!isOpen(destination, profile))
    return refuseInCamp('DUNGEON_LOCKED', phrase('{place} is not open yet.', { place: destination.name }));

  const practice = journey.practice || isPrologue(destination.id, content);
  // A prologue's lessons are written for the usual hero.
  const heroId = isPrologue(destination.id, content)
    ? content.tuning.defaults.hero
    : chosenHero(profile, content).id;
  const bare: RunSetup = { ...journey, practice, heroId, dungeonId: destination.id, loadout: [] };
  if (practice) return ok(bare);

  const fit = checkLoadout(profile, destination, content);
  if (!fit.success) return fit;
  const land = content.find('wilds', destination.id)
    ? { wildsMemory: entryOf(profile.wilds, destination.id)?.memory ?? untouchedWilds(profile.seed) }
    : {};
  return ok({ ...bare, ...land, loadout: packedItems(profile) });
}
