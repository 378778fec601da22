import type { Place } from '../core/run';
import { dungeonPresenter } from './dungeon/presenter';
import type { PlacePresenter } from './place-presenter';

const PRESENTERS: Readonly<Record<Place['kind'], PlacePresenter>> = { dungeon: dungeonPresenter };

export function presenterOf(place: Place): PlacePresenter {
  return PRESENTERS[place.kind];
}
