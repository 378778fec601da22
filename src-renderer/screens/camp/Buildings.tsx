import type { ReactNode } from 'react';
import type { WorkView } from '../../../src-shared/views/works';
import { Actor } from '../../figures/Actor';
import { SCENE_WIDTH, standingAt, VISTA_HEIGHT } from '../../scene/geometry';
import { CAMPFIRE } from '../../scene/plan';
import { createStore, useStore } from '../../state/store';
import './works.css';

/** The id of the work that the Works tab is open at. One that is not built yet is shown as a plan. */
export const regardedWork = createStore<string | null>(null);

/** How many times the hero's height a building may be, up and across. */
const ROOM = 3;
const HERO_SPAN = 300;
const FIRELIGHT_REACH = 3000;

/** The works that stand in the camp's picture, the farthest first. */
export function Buildings({ works }: { readonly works: readonly WorkView[] }): ReactNode {
  const regardedId = useStore(regardedWork);
  const shown = works
    .flatMap(({ building, ...work }) =>
      building && (work.state === 'built' || work.id === regardedId) ? [{ ...work, ...building }] : [],
    )
    .toSorted((a, b) => a.y - b.y);
  return shown.map(({ id, art, state, figure, ...at }) => {
    const spot = {
      x: (at.x * SCENE_WIDTH) / 100,
      y: (at.y * VISTA_HEIGHT) / 100,
      size: (at.size * VISTA_HEIGHT * ROOM) / 100,
    };
    const fromFire = Math.hypot(spot.x - CAMPFIRE.x, (spot.y - CAMPFIRE.y) * 2);
    return (
      <div
        key={id}
        className="building"
        data-work={id}
        data-state={state === 'built' ? 'built' : 'planned'}
        data-regarded={id === regardedId || undefined}
        style={{ ...standingAt(spot), '--firelight': Math.max(0.85, 1 - fromFire / FIRELIGHT_REACH) }}
      >
        <Actor
          of={figure ?? id}
          art={art}
          part="fixture"
          span={HERO_SPAN * ROOM}
          shadow={state === 'built' ? Math.sign(spot.x - CAMPFIRE.x) * 0.6 : null}
        />
      </div>
    );
  });
}
