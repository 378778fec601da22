import { dangerDepth, HOME, isHome, type Point, pointOfKey } from '../../core/overworld';
import { wayOutOf } from '../../core/run/wilds/waystones';
import { type Locale, localeOf } from '../../core/run/wilds/whereabouts';
import { describeFee } from '../choices/way-out';
import type { PlacePresenter } from '../place-presenter';
import type { Telling } from '../telling';
import { bearing, landOf } from './bearings';
import { wildsChoices } from './choices';
import { presentWildsMap } from './map';
import { reckonWilds } from './reckoning';
import { presentWildsScene } from './scene';

function located<Part>(present: (telling: Telling, locale: Locale) => Part): (telling: Telling) => Part {
  return (telling) => present(telling, localeOf(telling.run, telling.content));
}

function fromCamp(chunk: Point): string {
  return isHome(chunk) ? 'beside the camp' : `${bearing(HOME, chunk)} of camp`;
}

export const wildsPresenter: PlacePresenter = {
  subtitle: located((_, { world, chunk }) => landOf(world, chunk.at)),
  scene: located(presentWildsScene),
  choices: located(wildsChoices),
  map: located(presentWildsMap),
  wayOut: located((_, locale) => `Leaving by this league’s waystone ${describeFee(wayOutOf(locale).fee)}.`),
  roomName({ run, content }, roomId) {
    const chunk = pointOfKey(roomId);
    return `${localeOf(run, content).world.biomeAt(chunk).name} ${fromCamp(chunk)}`;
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
