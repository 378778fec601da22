import type { AchievementView, Figure } from '../../../src-shared/views/camp';
import { achievementProgress, entryOf, type Profile } from '../../core/camp';
import type { AchievementTemplate, ContentRegistry } from '../../core/content';
import { emblem, presentArt } from '../art';
import { figures } from './figures';

const SECRET = {
  name: 'A secret',
  description: 'You will know it when you have done it.',
  art: emblem('help'),
};

function presentAchievement(achievement: AchievementTemplate, profile: Profile): AchievementView {
  const { id, name, description, art, secret } = achievement;
  const earnedAt = entryOf(profile.achievements, id)?.earnedAt ?? null;
  if (secret && earnedAt === null) return { id, ...SECRET, earnedAt, progress: null };

  const progress = achievementProgress(achievement, profile);
  const isCounting = earnedAt === null && progress !== null && progress.goal > 1;
  return {
    id,
    name,
    description,
    art: presentArt(art, 'trophy'),
    earnedAt,
    progress: isCounting ? { done: Math.min(progress.done, progress.goal), goal: progress.goal } : null,
  };
}

/** The latest earned come first. */
export function presentAchievements(profile: Profile, content: ContentRegistry): AchievementView[] {
  return content
    .all('achievement')
    .map((achievement) => presentAchievement(achievement, profile))
    .toSorted((a, b) => (b.earnedAt ?? -1) - (a.earnedAt ?? -1));
}

export function presentTotals({ totals }: Profile): Figure[] {
  return figures({
    Runs: totals.runs,
    Survived: totals.extractions,
    Wins: totals.victories,
    Deaths: totals.deaths,
    'Monsters slain': totals.kills,
    'Gold carried out': totals.goldBanked,
  });
}
