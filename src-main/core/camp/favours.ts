import type { ContentRegistry } from '../content';
import type { Profile } from './profile';
import { builtWorks, totalGiven } from './works';

/** The blessings and items that the built works offer. */
export function offeredFavours(profile: Profile, content: ContentRegistry): string[] {
  return [...new Set(builtWorks(profile, content).flatMap(({ gives }) => gives.favours))];
}

/** One, however many works offer them, so that building widens the choice and does not pile up power. */
export function favourLimit(profile: Profile, content: ContentRegistry): number {
  return 1 + totalGiven('extraFavours', profile, content);
}

export function chosenFavours(profile: Profile, content: ContentRegistry): string[] {
  const offered = offeredFavours(profile, content);
  return (profile.favours ?? []).filter((id) => offered.includes(id)).slice(0, favourLimit(profile, content));
}

/** The chosen favours that are items. They are kit: free, and never banked. */
export function favouredItems(profile: Profile, content: ContentRegistry): string[] {
  return chosenFavours(profile, content).filter((id) => content.find('item', id));
}

export function favouredBlessings(profile: Profile, content: ContentRegistry): string[] {
  return chosenFavours(profile, content).filter((id) => content.find('blessing', id));
}
