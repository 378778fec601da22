import type { Point } from '../../../src-shared/commands/wilds';
import { t } from '../../../src-shared/words';
import type { ContentRegistry, WildsTemplate } from '../../core/content';
import {
  currentAim,
  type CurrentChunk,
  dangerAt,
  isAimMet,
  mightAtDanger,
  newLeaguesEntered,
  richesAtDanger,
  ruinsInView,
  rumouredChunk,
  samePoint,
  type World,
} from '../../core/places/wilds';
import { percent } from '../wording';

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

export function describeDanger(danger: number, wilds: WildsTemplate): string {
  const might = mightAtDanger(danger, wilds) - 1;
  const values = { danger, might: percent(might), riches: percent(richesAtDanger(danger, wilds) - 1) };
  return might > 0
    ? t('Danger {danger}: monsters +{might}, gold +{riches}', values)
    : t('Danger {danger}: gold +{riches}', values);
}

export function describeRumour(current: CurrentChunk, content: ContentRegistry): string | null {
  const { place, world, chunk } = current;
  const aim = currentAim(current);
  const rumoured = rumouredChunk(current);
  if (place.aim && isAimMet(place.aim, place, world))
    return t('You have found what you came for. Any waystone takes you home.');
  if (rumoured && aim.type === 'frontier')
    return t('New leagues: {done} of {goal}. The nearest is {bearing}.', {
      done: newLeaguesEntered(place),
      goal: aim.leagues,
      bearing: bearing(chunk.at, rumoured),
    });
  if (rumoured && aim.type === 'prize') {
    const item = content.get('item', aim.itemId).name;
    return samePoint(rumoured, chunk.at)
      ? t('{item} lies in this league’s keep.', { item })
      : t('Rumour puts {item} in a keep {bearing}.', { item, bearing: bearing(chunk.at, rumoured) });
  }
  if (!rumoured) return t('No rumour tells of a stronghold in these parts.');
  if (samePoint(rumoured, current.chunk.at))
    return ruinsInView(current) ? null : t('The rumours were true: a stronghold stands in this league.');
  return t('Rumour tells of a stronghold {bearing}.', { bearing: bearing(current.chunk.at, rumoured) });
}
