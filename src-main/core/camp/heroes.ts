import { phrase } from '../../../src-shared/words/message';
import type { ContentRegistry, Templates } from '../content';
import { ok } from '../foundation';
import type { Profile } from './profile';
import { type CampResult, refuseInCamp } from './refusal';
import { isOpen } from './unlocks';

/** The usual hero needs no deed, so that there is always someone to play. */
export function isEarned(hero: Templates['hero'], profile: Profile, content: ContentRegistry): boolean {
  return (
    hero === content.get('hero', content.tuning.defaults.hero) || (!hero.disabled && isOpen(hero, profile))
  );
}

/** While the chosen hero's pack is away, the usual one stands in. */
export function chosenHero(profile: Profile, content: ContentRegistry): Templates['hero'] {
  const hero = profile.heroId === undefined ? undefined : content.find('hero', profile.heroId);
  return hero && isEarned(hero, profile, content) ? hero : content.get('hero', content.tuning.defaults.hero);
}

export function chooseHero(profile: Profile, heroId: string, content: ContentRegistry): CampResult<Profile> {
  const hero = content.find('hero', heroId);
  if (!hero) return refuseInCamp('UNKNOWN_HERO', phrase('No loaded pack has a hero "{id}".', { id: heroId }));
  if (!isEarned(hero, profile, content))
    return refuseInCamp('HERO_LOCKED', phrase('{hero} is not earned yet.', { hero: hero.name }));
  return ok({ ...profile, heroId: hero.id });
}
