import type { Place } from '../core/engine';
import { dungeonPresenter } from './dungeon/presenter';
import type { PlacePresenter } from './place-presenter';
import { wildsPresenter } from './wilds/presenter';

const PRESENTERS: Readonly<Record<Place['kind'], PlacePresenter>> = {
  dungeon: dungeonPresenter,
  wilds: wildsPresenter,
};

export function presenterOf(place: Place): PlacePresenter {
  return PRESENTERS[place.kind];
}
