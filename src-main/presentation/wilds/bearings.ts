import type { Point } from '../../../src-shared/commands/wilds';
import {
  type CurrentChunk,
  dangerDepth,
  ruinsInView,
  rumouredChunk,
  samePoint,
  type World,
} from '../../core/places/wilds';
import { counted } from '../wording';

/** Such as "2 leagues east and 1 north". To the player, a chunk is a league. */
export function bearing(from: Point, to: Point): string {
  const [east, south] = [to[0] - from[0], to[1] - from[1]];
  const legs = [
    { length: Math.abs(east), way: east > 0 ? 'east' : 'west' },
    { length: Math.abs(south), way: south > 0 ? 'south' : 'north' },
  ].filter(({ length }) => length > 0);
  if (legs.length === 0) return 'here';
  return legs
    .map(({ length, way }, index) => `${index === 0 ? counted(length, 'league') : length} ${way}`)
    .join(' and ');
}

export function landOf(world: World, chunk: Point): string {
  return `${world.biomeAt(chunk).name}, depth ${dangerDepth(chunk, world.wilds)}`;
}

export function describeRumour(current: CurrentChunk): string | null {
  const rumoured = rumouredChunk(current);
  if (!rumoured) return 'No rumour tells of a stronghold in these parts.';
  if (samePoint(rumoured, current.chunk.at))
    return ruinsInView(current) ? null : 'The rumours were true: a stronghold stands in this league.';
  return `Rumour tells of a stronghold ${bearing(current.chunk.at, rumoured)}.`;
}
