// Where a profile stands in the story follows from its deeds, so those from before the campaign count.
import type { CampaignTemplate, ContentRegistry, Goal } from '../content';
import { entryOf } from './ledger';
import { type Profile, type Story, storyOf } from './profile';
import { findDestination, isMet, isOpen } from './unlocks';

/** The camp's story. One whose goals have all been disabled is not told. */
export function campaignOf(content: ContentRegistry): CampaignTemplate | undefined {
  const id = content.find('camp', content.tuning.defaults.camp)?.campaign;
  const campaign = id === undefined ? undefined : content.find('campaign', id);
  return campaign && !campaign.disabled && campaign.goals.length > 0 ? campaign : undefined;
}

export function goalsMet(profile: Profile, content: ContentRegistry): Goal[] {
  return campaignOf(content)?.goals.filter(({ condition }) => isMet(condition, profile)) ?? [];
}

export function hasReachedEnding(profile: Profile, content: ContentRegistry): boolean {
  return campaignOf(content)?.goals.every(({ condition }) => isMet(condition, profile)) ?? false;
}

/** The first unmet goal whose place is open, or failing that the first that is unmet. */
export function nextGoal(profile: Profile, content: ContentRegistry): Goal | undefined {
  const unmet = campaignOf(content)?.goals.filter(({ condition }) => !isMet(condition, profile)) ?? [];
  const isInReach = ({ dungeon }: Goal): boolean => {
    const place = findDestination(content, dungeon);
    return place !== undefined && isOpen(place, profile);
  };
  return unmet.find(isInReach) ?? unmet[0];
}

/** What the profile keeps of the campaign's ending, once it has been seen. */
export function endingSeen(profile: Profile, content: ContentRegistry): Story['endings'][number] | undefined {
  const campaign = campaignOf(content);
  return campaign && entryOf(storyOf(profile).endings, campaign.id);
}

export function isEndingDue(profile: Profile, content: ContentRegistry): boolean {
  const hasEnding = campaignOf(content)?.ending !== undefined;
  return hasEnding && hasReachedEnding(profile, content) && !endingSeen(profile, content);
}
