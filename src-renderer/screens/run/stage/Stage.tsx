import type { ReactNode } from 'react';
import { t } from '../../../../src-shared/words';
import { Badges, Emblem } from '../../../ui';
import type { Aim } from '../aim';
import { AimBar } from '../AimBar';
import { CallDialog } from '../calls/CallDialog';
import { DoubtDialog } from '../doors/DoubtDialog';
import { Verdict, VerdictBanner } from '../doors/Verdict';
import { Foes } from './Foes';
import { Picture, type PictureProps } from './Picture';
import './stage.css';
import './captions.css';

export function Stage({ view, aim, pointedId }: PictureProps & { readonly aim: Aim | null }): ReactNode {
  const { scene, foes, hint, verdict, fightVerdict } = view;
  const advice = view.lesson ?? hint?.text;
  return (
    <div className="stage" data-region>
      <Picture view={view} pointedId={pointedId} />
      <div className="stage__hint" aria-live="polite">
        {advice && (
          <p key={advice} data-lesson={view.lesson === null ? undefined : ''}>
            <Emblem name="candle-light" tone="treasure" /> {advice}
          </p>
        )}
      </div>
      {aim && <Foes foes={foes} aim={aim} />}
      {verdict && (
        <Verdict
          key={verdict.doorId}
          verdict={verdict}
          sign={view.map.kind === 'floor' ? 'onDoor' : 'here'}
        />
      )}
      {fightVerdict && <VerdictBanner key={view.journal.at(-1)?.id} verdict={fightVerdict} />}
      <div className="stage__foot">
        <Badges label={t('On you')} badges={view.hero.badges} />
        <div aria-live="polite">
          {scene.glow !== null && (
            <p className="badge stage__glow">
              <Emblem name="sparkles" /> {scene.glow}
            </p>
          )}
        </div>
        {aim && foes.length > 1 && <AimBar foes={foes} aim={aim} />}
        <DoubtDialog view={view} />
        <CallDialog foes={foes} />
      </div>
    </div>
  );
}
