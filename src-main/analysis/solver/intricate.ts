import {
  type AuthoredRoom,
  derived,
  type Effect,
  isRepeatable,
  type SceneryUse,
  usesOf,
} from '../../core/content';
import type { FloorPlan } from '../../core/places/dungeon';
import { isDecidable, isFollowed, isPlain } from './conditions';
import type { Source } from './facts';
import { perilOf } from './lethal';
import { conditionsIn, effectListsIn, entryEffectsOf, formulasOf, matters } from './reading';

function isUseIntricate(use: SceneryUse, source: Source): boolean {
  const telling = use.effects.filter((effect) => matters(effect, source));
  if (use.to !== undefined) return telling.length > 0 || !isRepeatable(use);
  const isIntricate = (effect: Effect): boolean =>
    isRepeatable(use) ||
    effect.type === 'clearFlag' ||
    effect.type === 'counter' ||
    formulasOf(effect).length > 0;
  return telling.some((effect) => isFollowed(effect, source) && isIntricate(effect));
}

function isRoomIntricate(room: AuthoredRoom, source: Source): boolean {
  const inPassing = [...entryEffectsOf(room), ...room.exits.flatMap(({ effects }) => effects)];
  return (
    inPassing.some((effect) => matters(effect, source)) ||
    conditionsIn(room).some((condition) => !isPlain(condition, source) && isDecidable(condition, source)) ||
    room.scenery.flatMap(usesOf).some((use) => isUseIntricate(use, source)) ||
    effectListsIn(room).some((effects) => perilOf(effects, source) === 'byState')
  );
}

const verdicts = derived<FloorPlan, { isIntricate?: boolean }>(() => ({}));

/** Whether a floor has more to it than facts that are gathered: flags that are cleared, counters, doors that act. */
export function isIntricate(plan: FloorPlan, source: Source): boolean {
  const { authoredRooms: rooms, start = rooms[0]?.id } = plan;
  return (verdicts(plan, source.registry).isIntricate ??=
    rooms.some((room) => isRoomIntricate(room, source)) ||
    perilOf(entryEffectsOf(rooms.find(({ id }) => id === start)), source) === 'sure');
}
