import type { Point } from '../../../src-shared/commands/wilds';
import { t } from '../../../src-shared/words';
import {
  type CurrentChunk,
  dangerAt,
  ruinsInView,
  rumouredChunk,
  samePoint,
  type World,
} from '../../core/places/wilds';

/** Such as "2 leagues east and 1 north". To the player, a chunk is a league. */
export function bearing(from: Point, to: Point): string {
  const [east, south] = [to[0] - from[0], to[1] - from[1]];
  const across = { x: Math.abs(east), across: east > 0 ? 'east' : 'west' };
  const along = { y: Math.abs(south), along: south > 0 ? 'south' : 'north' };
  if (east === 0 && south === 0) return t('here');
  if (east !== 0 && south !== 0)
    return t(
      '{x, plural, one {# league} other {# leagues}} {across, select, east {east} other {west}} and {y} {along, select, south {south} other {north}}',
      { ...across, ...along },
    );
  return t(
    '{leagues, plural, one {# league} other {# leagues}} {heading, select, north {north} south {south} east {east} other {west}}',
    { leagues: across.x + along.y, heading: east === 0 ? along.along : across.across },
  );
}

export function landOf(world: World, chunk: Point): string {
  return t('{land}, danger {danger}', {
    land: world.biomeAt(chunk).name,
    danger: dangerAt(chunk, world.wilds),
  });
}

export function describeRumour(current: CurrentChunk): string | null {
  const rumoured = rumouredChunk(current);
  if (!rumoured) return t('No rumour tells of a stronghold in these parts.');
  if (samePoint(rumoured, current.chunk.at))
    return ruinsInView(current) ? null : t('The rumours were true: a stronghold stands in this league.');
  return t('Rumour tells of a stronghold {bearing}.', { bearing: bearing(current.chunk.at, rumoured) });
}
