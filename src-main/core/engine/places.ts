import type { ContentRegistry } from '../content';
import { dungeonRules } from '../places/dungeon';
import { wildsRules } from '../places/wilds';
import type { PlaceRules } from './place-rules';
import type { Place, RunState } from './state';

const PLACE_RULES: Readonly<Record<Place['kind'], PlaceRules>> = { dungeon: dungeonRules, wilds: wildsRules };

export function rulesOf(place: Place): PlaceRules {
  return PLACE_RULES[place.kind];
}

export function rulesToEnter(dungeonId: string, content: ContentRegistry): PlaceRules {
  return content.find('dungeon', dungeonId) ? PLACE_RULES.dungeon : PLACE_RULES.wilds;
}

/** The seed that a practice run needs to be in the same place. In the Wilds that is the land's, not the run's. */
export function seedToRevisit(run: RunState, place: Place): string {
  return place.kind === 'wilds' ? place.memory.seed : run.seed;
}
