import type { ReactNode } from 'react';
import type { RunView } from '../../../../src-shared/views/run';
import type { Pose } from '../../../../src-shared/vocabulary';
import { Actor } from '../../../figures/Actor';
import { spanOf } from './FoeFigure';

export function HeroFigure({ view, pose }: { readonly view: RunView; readonly pose?: Pose }): ReactNode {
  const { hero, foes, scene } = view;
  return (
    <div className="hero-figure" style={{ '--foes': foes.length }}>
      <Actor
        of={hero.templateId}
        holding={hero.equipment.weapon?.templateId ?? null}
        art={hero.art}
        colour="#5d8088"
        part="hero"
        pose={pose}
        span={spanOf(foes)}
        light={scene.palette.light}
        shadow={0.6}
      />
    </div>
  );
}
