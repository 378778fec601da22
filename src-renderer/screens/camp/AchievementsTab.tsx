import type { ReactNode } from 'react';
import type { AchievementView, CampView } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { Art, Meter, Panel } from '../../ui';
import { dayOf } from './dates';
import { Figures } from './Figures';
import './achievements.css';

function Standing({
  achievement: { name, earnedAt, progress },
}: {
  readonly achievement: AchievementView;
}): ReactNode {
  if (earnedAt !== null) return <span className="toned">{t('Earned {day}', { day: dayOf(earnedAt) })}</span>;
  if (!progress) return <span className="muted">{t('Not yet earned')}</span>;
  const text = t('{value} of {max}', { value: progress.done, max: progress.goal });
  return (
    <span className="achievement__progress muted">
      <Meter label={name} value={progress.done} max={progress.goal} text={text} tone="treasure" />
      <span aria-hidden>{text}</span>
    </span>
  );
}

export function AchievementsTab({ view: { achievements, totals } }: { readonly view: CampView }): ReactNode {
  const earned = achievements.filter(({ earnedAt }) => earnedAt !== null).length;
  return (
    <Panel
      title={t('Achievements')}
      aside={t('{earned} of {total} earned', { earned, total: achievements.length })}
    >
      <Figures figures={totals} />
      <ul className="achievements">
        {achievements.map((achievement) => (
          <li
            key={achievement.id}
            className="achievement"
            data-tone={achievement.earnedAt === null ? 'muted' : 'treasure'}
            tabIndex={0}
          >
            <Art art={achievement.art} className="achievement__medal" />
            <h3>{achievement.name}</h3>
            <p>{achievement.description}</p>
            <Standing achievement={achievement} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
