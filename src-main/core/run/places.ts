import type { ContentRegistry } from '../content/registry';
import { dungeonRules } from './dungeon/rules';
import type { PlaceRules } from './place-rules';
import type { Place } from './state';

const PLACE_RULES: Readonly<Record<Place['kind'], PlaceRules>> = { dungeon: dungeonRules };

export function rulesOf(place: Place): PlaceRules {
  return PLACE_RULES[place.kind];
}

export function rulesToEnter(dungeonId: string, content: ContentRegistry): PlaceRules {
  content.get('dungeon', dungeonId);
  return PLACE_RULES.dungeon;
}
