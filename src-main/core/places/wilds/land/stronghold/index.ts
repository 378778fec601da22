import type { Point } from '../../../../../../src-shared/commands/wilds';
import type { WildsTemplate } from '../../../../content';
import type { SeededRNG } from '../../../../foundation';
import { lockChance } from '../danger';
import { moved, sideOf } from '../geometry';
import { type DraftGrid, fillRect } from '../tiles';
import { buildKeep, buildOutbuilding } from './buildings';
import { type Crossroads, findFootprint } from './footprint';
import { raisePerimeter } from './perimeter';
import { type Plan, planStronghold } from './plan';
import { paveStreets, strewRubble } from './yard';

export interface Stronghold extends Plan {
  /** Null where the Wilds list no names. */
  readonly name: string | null;
  readonly locked: boolean;
  readonly breach: Point;
  /** The tile just outside the footprint where the avenue meets the spur trail. */
  readonly entrance: Point;
}

export interface Setting extends Crossroads {
  readonly danger: number;
  readonly wilds: WildsTemplate;
}

/** Stamps a ruined settlement onto the chunk, or returns null where no site is fit for one. */
export function placeStronghold(grid: DraftGrid, setting: Setting, rng: SeededRNG): Stronghold | null {
  const { wilds, hub, danger } = setting;
  const footprint = findFootprint(grid, setting, wilds, rng.stream('footprint'));
  const wanted = rng.stream('size').roll(wilds.outbuildings);
  const plan = footprint && planStronghold(footprint, hub, wanted, rng.stream('plan'));
  if (!plan) return null;

  const locked = rng.stream('lock').chance(lockChance(danger, wilds));
  fillRect(grid, plan.footprint, 'yard');
  const breach = raisePerimeter(grid, plan, rng.stream('perimeter'));
  buildKeep(grid, plan.keep, locked ? 'lockedDoor' : 'openDoor');
  const decay = rng.stream('decay');
  for (const outbuilding of plan.outbuildings) buildOutbuilding(grid, outbuilding, decay);
  paveStreets(grid, plan);
  strewRubble(grid, plan, decay);

  const name = wilds.strongholdNames.length > 0 ? rng.stream('name').pick(wilds.strongholdNames) : null;
  const entrance = moved(sideOf(plan.footprint, plan.facing), plan.facing);
  return { ...plan, name, locked, breach, entrance };
}
