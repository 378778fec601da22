import type { Point } from '../../../src-shared/commands/wilds';
import { msg, t } from '../../../src-shared/words';
import {
  type CurrentChunk,
  currentChunkOf,
  dangerAt,
  HOME,
  isHome,
  pointOfKey,
  wayOutByWaystone,
} from '../../core/places/wilds';
import { describeFee } from '../choices/way-out';
import type { PlacePresenter } from '../place-presenter';
import { originThemeId, type ViewContext } from '../view-context';
import { bearing, landOf } from './bearings';
import { wildsChoices } from './choices';
import { landmarkDoors } from './evidence';
import { presentWildsMap } from './map';
import { reckonWilds } from './reckoning';
import { presentWildsScene } from './scene';

function located<Part>(
  present: (context: ViewContext, current: CurrentChunk) => Part,
): (context: ViewContext) => Part {
  return (context) => present(context, currentChunkOf(context.run, context.content));
}

function fromCamp(chunk: Point): string {
  return isHome(chunk) ? t('beside the camp') : t('{bearing} of camp', { bearing: bearing(HOME, chunk) });
}

export const wildsPresenter: PlacePresenter = {
  subtitle: located((_, { world, chunk }) => landOf(world, chunk.at)),
  themeId: originThemeId,
  scene: located(presentWildsScene),
  choices: located(wildsChoices),
  map: located(presentWildsMap),
  doors: landmarkDoors,
  wayOut: located((_, current) =>
    describeFee(wayOutByWaystone(current).fee, {
      free: msg('Leaving by this league’s waystone is free.'),
      paid: msg('Leaving by this league’s waystone costs {price}.'),
    }),
  ),
  roomName({ run, content }, roomId) {
    const chunk = pointOfKey(roomId);
    return t(msg('{land} {where}', 'such as: Moor beside the camp'), {
      land: currentChunkOf(run, content).world.biomeAt(chunk).name,
      where: fromCamp(chunk),
    });
  },
  reckoning: located(reckonWilds),
  whereItEnded: located((_, { chunk }) => fromCamp(chunk.at)),
  endFigures: located((_, { place, world }) => {
    const dangers = Object.keys(place.visits).map((key) => dangerAt(pointOfKey(key), world.wilds));
    return [
      { label: t('Greatest danger'), value: String(Math.max(...dangers)) },
      { label: t('Leagues entered'), value: String(dangers.length) },
    ];
  }),
};
