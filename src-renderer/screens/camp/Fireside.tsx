import type { ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import { Actor } from '../../figures/Actor';
import { standingAt } from '../../scene/geometry';
import { CAMPFIRE } from '../../scene/plan';

const SPOT = { x: CAMPFIRE.x + 190, y: CAMPFIRE.y + 56, size: 250 };

/** The hero, at the camp's fire. */
export function Fireside({ hero }: { readonly hero: CampView['hero'] }): ReactNode {
  return (
    <div style={{ position: 'absolute', ...standingAt(SPOT) }}>
      <Actor of={hero.templateId} holding={null} art={hero.art} span={340} shadow={0.9} />
    </div>
  );
}
