import type { AchievementTemplate, ContentRegistry, Feat } from '../content';
import { entryOf } from './ledger';
import type { Profile } from './profile';
import { isSurvival, type RunRecord } from './run-record';
import { isReached, type Progress, progressTowards } from './unlocks';

/** Null for a feat, which one run does or does not achieve. */
export function achievementProgress({ condition }: AchievementTemplate, profile: Profile): Progress | null {
  return condition.type === 'feat' ? null : progressTowards(condition, profile);
}

function isFeatOf(record: RunRecord, feat: Feat): boolean {
  return (
    isSurvival(record.outcome) &&
    record.dungeonId === (feat.dungeon ?? record.dungeonId) &&
    (feat.floor === undefined || (!record.inWilds && record.floor >= feat.floor)) &&
    (!feat.won || record.outcome === 'won') &&
    (!feat.kitOnly || record.itemsBrought === 0) &&
    record.dread >= (feat.minDread ?? 0) &&
    record.dread <= (feat.maxDread ?? Infinity) &&
    record.health <= (feat.maxHealth ?? Infinity) &&
    record.gold >= (feat.minGold ?? 0)
  );
}

/** The ids of those that a run earns. The profile already counts the run. */
export function achievementsEarned(profile: Profile, record: RunRecord, content: ContentRegistry): string[] {
  const isEarned = (achievement: AchievementTemplate): boolean => {
    if (achievement.condition.type === 'feat') return isFeatOf(record, achievement.condition);
    const progress = achievementProgress(achievement, profile);
    return progress !== null && isReached(progress);
  };
  return content
    .all('achievement')
    .filter((achievement) => !entryOf(profile.achievements, achievement.id) && isEarned(achievement))
    .map(({ id }) => id);
}
