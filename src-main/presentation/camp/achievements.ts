import type { AchievementView, Figure } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { achievementProgress, entryOf, type Profile } from '../../core/camp';
import type { AchievementTemplate, ContentRegistry } from '../../core/content';
import { emblem, presentArt } from '../art';
import { figures } from './figures';

function secretFace(): Pick<AchievementView, 'name' | 'description' | 'art'> {
  return {
    name: t('A secret'),
    description: t('You will know it when you have done it.'),
    art: emblem('help'),
  };
}

function presentAchievement(achievement: AchievementTemplate, profile: Profile): AchievementView {
  const { id, name, description, art, secret } = achievement;
  const earnedAt = entryOf(profile.achievements, id)?.earnedAt ?? null;
  if (secret && earnedAt === null) return { id, ...secretFace(), earnedAt, progress: null };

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

/** The latest earned come first. One that is earned stays, though a pack disables it. */
export function presentAchievements(profile: Profile, content: ContentRegistry): AchievementView[] {
  return content
    .withDisabled('achievement')
    .filter(({ id, disabled }) => !disabled || entryOf(profile.achievements, id))
    .map((achievement) => presentAchievement(achievement, profile))
    .toSorted((a, b) => (b.earnedAt ?? -1) - (a.earnedAt ?? -1));
}

export function presentTotals({ totals }: Profile): Figure[] {
  return figures(
    [t('Runs'), totals.runs],
    [t('Survived'), totals.extractions],
    [t('Wins'), totals.victories],
    [t('Deaths'), totals.deaths],
    [t('Monsters slain'), totals.kills],
    [t('Gold carried out'), totals.goldBanked],
  );
}
