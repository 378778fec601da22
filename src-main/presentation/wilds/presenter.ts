import type { Point } from '../../../src-shared/commands/wilds';
import { msg } from '../../../src-shared/words';
import {
  type CurrentChunk,
  currentChunkOf,
  dangerDepth,
  HOME,
  isHome,
  pointOfKey,
  wayOutByWaystone,
} from '../../core/places/wilds';
import { describeFee } from '../choices/way-out';
import type { PlacePresenter } from '../place-presenter';
import type { ViewContext } from '../view-context';
import { bearing, landOf } from './bearings';
import { wildsChoices } from './choices';
import { presentWildsMap } from './map';
import { reckonWilds } from './reckoning';
import { presentWildsScene } from './scene';

function located<Part>(
  present: (context: ViewContext, current: CurrentChunk) => Part,
): (context: ViewContext) => Part {
  return (context) => present(context, currentChunkOf(context.run, context.content));
}

function fromCamp(chunk: Point): string {
  return isHome(chunk) ? 'beside the camp' : `${bearing(HOME, chunk)} of camp`;
}

export const wildsPresenter: PlacePresenter = {
  subtitle: located((_, { world, chunk }) => landOf(world, chunk.at)),
  scene: located(presentWildsScene),
  choices: located(wildsChoices),
  map: located(presentWildsMap),
  wayOut: located((_, current) =>
    describeFee(wayOutByWaystone(current).fee, {
      free: msg('Leaving by this league’s waystone is free.'),
      paid: msg('Leaving by this league’s waystone costs {price}.'),
    }),
  ),
  roomName({ run, content }, roomId) {
    const chunk = pointOfKey(roomId);
    return `${currentChunkOf(run, content).world.biomeAt(chunk).name} ${fromCamp(chunk)}`;
  },
  reckoning: located(reckonWilds),
  whereItEnded: located((_, { chunk }) => fromCamp(chunk.at)),
  endFigures: located((_, { place, world }) => {
    const depths = Object.keys(place.visits).map((key) => dangerDepth(pointOfKey(key), world.wilds));
    return [
      { label: 'Greatest depth', value: String(Math.max(...depths)) },
      { label: 'Leagues entered', value: String(depths.length) },
    ];
  }),
};
