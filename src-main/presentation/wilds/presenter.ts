import { dangerDepth, HOME, isHome, pointOfKey } from '../../core/overworld';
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

export const wildsPresenter: PlacePresenter = {
  subtitle: located((_, { world, chunk }) => landOf(world, chunk.at)),
  scene: located(presentWildsScene),
  choices: located(wildsChoices),
  map: located(presentWildsMap),
  wayOut: located((_, locale) => `Leaving by this league’s waystone ${describeFee(wayOutOf(locale).fee)}.`),
  roomName: ({ run, content }, roomId) => localeOf(run, content).world.biomeAt(pointOfKey(roomId)).name,
  reckoning: located(reckonWilds),
  whereItEnded: located((_, { chunk }) =>
    isHome(chunk.at) ? 'within sight of camp' : `${bearing(HOME, chunk.at)} of camp`,
  ),
  endFigures: located((_, { place, world }) => {
    const depths = Object.keys(place.visits).map((key) => dangerDepth(pointOfKey(key), world.wilds));
    return [
      { label: 'Greatest depth', value: String(Math.max(...depths)) },
      { label: 'Leagues entered', value: String(depths.length) },
    ];
  }),
};
