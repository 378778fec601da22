import type { Scenery } from '../../content/schemas/authored-room';
import { currentRoomOf } from '../../dungeon';
import { applyEffects } from '../effects';
import { checkRequirement } from '../event-choices';
import { NOT_HERE } from '../features';
import type { Step } from '../place-rules';
import type { Verdict } from '../refusal';
import { sceneryInSight } from './light';
import type { DungeonPlace } from './state';
import { dungeonPlaceOf, updatePlace } from './whereabouts';

function keyOf({ dungeon }: DungeonPlace, scenery: Scenery): string {
  return `${dungeon.currentRoomId}/${scenery.id}`;
}

export function isSceneryUsed(place: DungeonPlace, scenery: Scenery): boolean {
  return place.usedScenery.includes(keyOf(place, scenery));
}

export function handleScenery(step: Step, sceneryId: string, action: 'examine' | 'use'): Verdict {
  const place = dungeonPlaceOf(step.run);
  const scenery = sceneryInSight(step.run, currentRoomOf(place.dungeon), step.content).find(
    ({ id }) => id === sceneryId,
  );
  if (!scenery) return NOT_HERE;
  if (action === 'examine') {
    step.emit({ type: 'NARRATED', text: scenery.description || `${scenery.name}: nothing more to see.` });
    return null;
  }

  const { use } = scenery;
  if (!use || isSceneryUsed(place, scenery)) return NOT_HERE;
  const refusal = checkRequirement(step.run, use.requires, step.content);
  if (refusal) return refusal;
  const key = keyOf(place, scenery);
  if (use.effects.length > 0) updatePlace(step, { usedScenery: [...place.usedScenery, key] });
  if (use.text) step.emit({ type: 'NARRATED', text: use.text });
  applyEffects(step, use.effects, { kind: 'scenery' }, step.stream(`room/${key}`));
  return null;
}
