import type { FloorMap } from '../../../src-shared/views/floor-map';
import { msg, t } from '../../../src-shared/words';
import type { ContentRegistry, DungeonTemplate } from '../../core/content';
import { createRNG, type FloorNumber } from '../../core/foundation';
import {
  createDungeonGenerator,
  type DungeonState,
  planFloor,
  promoteEveryFloor,
} from '../../core/places/dungeon';
import { presentSurvey } from '../dungeon/survey';

const LAYOUTS = {
  linear: msg('linear', 'a floor’s layout'),
  branching: msg('branching', 'a floor’s layout'),
  loop: msg('loop', 'a floor’s layout'),
  authored: msg('authored', 'a floor’s layout'),
};

/** A seed of a dungeon, with every floor as on arrival at one Dread. */
export interface Specimen {
  readonly dungeon: DungeonState;
  readonly seed: string;
  readonly dread: number;
}

export interface SurveyedFloor {
  readonly floor: FloorNumber;
  readonly summary: string;
  readonly map: FloorMap;
}

export function takeSpecimen(
  template: DungeonTemplate,
  { seed, dread }: Omit<Specimen, 'dungeon'>,
  content: ContentRegistry,
): Specimen {
  const generated = createDungeonGenerator(content).generateDungeon(template, createRNG(seed));
  return { dungeon: promoteEveryFloor(generated, dread), seed, dread };
}

export function surveyFloors(specimen: Specimen, content: ContentRegistry): SurveyedFloor[] {
  const template = content.get('dungeon', specimen.dungeon.dungeonId);
  return Object.values(specimen.dungeon.floors).map(({ floorNumber: floor }) => {
    const map = presentSurvey({ ...specimen, floor }, content);
    const summary = t('{layout}, {rooms, plural, one {# room} other {# rooms}}', {
      layout: LAYOUTS[planFloor(template, floor, content).layoutType],
      rooms: map.rooms.length,
    });
    return { floor, summary, map };
  });
}
