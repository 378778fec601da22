import type { AchievementTemplate, ContentRegistry } from '../content';
import { isFeatOf, type RunFacts } from './feats';
import { entryOf } from './ledger';
import type { Profile } from './profile';
import { isReached, type Progress, progressTowards } from './unlocks';

/** Null for a feat, which one run does or does not achieve. */
export function achievementProgress({ condition }: AchievementTemplate, profile: Profile): Progress | null {
  return condition.type === 'feat' ? null : progressTowards(condition, profile);
}

/** The ids of those that a run earns. The profile already counts the run. */
export function achievementsEarned(profile: Profile, run: RunFacts, content: ContentRegistry): string[] {
  const isEarned = (achievement: AchievementTemplate): boolean => {
    if (achievement.condition.type === 'feat') return isFeatOf(run, achievement.condition);
    const progress = achievementProgress(achievement, profile);
    return progress !== null && isReached(progress);
  };
  return content
    .all('achievement')
    .filter((achievement) => !entryOf(profile.achievements, achievement.id) && isEarned(achievement))
    .map(({ id }) => id);
}
