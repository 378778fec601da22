import { dangerDepth, type Point, samePoint, type World } from '../../core/overworld';
import { ruinsInView } from '../../core/run/wilds/outlook';
import { rumouredChunk } from '../../core/run/wilds/rumour';
import type { Locale } from '../../core/run/wilds/whereabouts';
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

export function describeRumour(locale: Locale): string | null {
  const rumoured = rumouredChunk(locale);
  if (!rumoured) return 'No rumour tells of a stronghold in these parts.';
  if (samePoint(rumoured, locale.chunk.at))
    return ruinsInView(locale) ? null : 'The rumours were true: a stronghold stands in this league.';
  return `Rumour tells of a stronghold ${bearing(locale.chunk.at, rumoured)}.`;
}
