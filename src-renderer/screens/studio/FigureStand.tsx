import type { ReactNode } from 'react';
import type { Sitter } from '../../../src-shared/channels/figures';
import type { Pose } from '../../../src-shared/vocabulary';
import { type Message, msg, t } from '../../../src-shared/words';
import { Actor } from '../../figures/Actor';
import './figures.css';

const POSE_NAMES: Record<Pose, Message> = {
  lunging: msg('Lunging'),
  flurrying: msg('Flurrying'),
  rearing: msg('Rearing'),
  braced: msg('Braced'),
  chanting: msg('Chanting'),
  striking: msg('Striking'),
  flinching: msg('Flinching'),
};

export function nameOfPose(pose: Pose | null): string {
  return pose ? t(POSE_NAMES[pose]) : t('At rest');
}

export function FigureStand({
  id,
  art,
  pose,
}: Pick<Sitter, 'id' | 'art'> & { readonly pose: Pose | null }): ReactNode {
  return (
    <figure className="figure-sheet__cell">
      <div className="figure-sheet__stand">
        <Actor of={id} art={art} part="foe" pose={pose} span={320} shadow={0.3} />
      </div>
      <figcaption>{nameOfPose(pose)}</figcaption>
    </figure>
  );
}
