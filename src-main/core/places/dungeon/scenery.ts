import { HERO, isHeroDead } from '../../combatant';
import { isRepeatable, type Scenery, type SceneryUse, usesOf } from '../../content';
import type { CommandOf, CommandRule, Situation, Step } from '../../engine';
import { checkRequirement } from '../../features';
import { NOT_HERE } from '../../foundation';
import { dungeonOf, dungeonPlaceOf, updatePlace } from './current-dungeon';
import { sceneryInSight } from './light';
import { journeyTo } from './navigation/journeys';
import type { DungeonPlace } from './place';
import { currentFloorOf, currentRoomOf, roomDrawnAs } from './rooms';
import { walk } from './walking';

function keyOf({ dungeon }: DungeonPlace, sceneryId: string, { id }: SceneryUse): string {
  return [dungeon.currentRoomId, sceneryId, ...(id === undefined ? [] : [id])].join('/');
}

export function sceneryHere({ run, content }: Situation): readonly Scenery[] {
  return sceneryInSight(run, currentRoomOf(dungeonOf(run)), content);
}

/** What can still be done with it. */
function usesLeft({ run }: Situation, scenery: Scenery): SceneryUse[] {
  const place = dungeonPlaceOf(run);
  return usesOf(scenery).filter((use) => !place.usedScenery.includes(keyOf(place, scenery.id, use)));
}

export function commandToUse({ id: sceneryId }: Scenery, { id: useId }: SceneryUse): CommandOf<'scenery'> {
  return { type: 'scenery', sceneryId, action: 'use', ...(useId !== undefined && { useId }) };
}

/** The use that a command names, if it can still be made here. */
export function useNamedBy(
  situation: Situation,
  { sceneryId, action, useId }: CommandOf<'scenery'>,
): SceneryUse | undefined {
  const scenery = action === 'use' ? sceneryHere(situation).find(({ id }) => id === sceneryId) : undefined;
  return scenery && usesLeft(situation, scenery).find(({ id }) => id === useId);
}

function makeUse(step: Step, sceneryId: string, use: SceneryUse): void {
  const place = dungeonPlaceOf(step.run);
  const key = keyOf(place, sceneryId, use);
  if (!isRepeatable(use)) updatePlace(step, { usedScenery: [...place.usedScenery, key] });
  if (use.text) step.emit({ type: 'NARRATED', text: use.text });
  const dice = step.dice(isRepeatable(use) ? `room/${key}/${step.run.steps}` : `room/${key}`);
  step.apply(use.effects, { self: HERO, cause: { kind: 'scenery' }, dice });
  if (use.to === undefined || isHeroDead(step)) return;

  const dungeon = dungeonOf(step.run);
  const to = roomDrawnAs(currentFloorOf(dungeon), use.to);
  walk(step, journeyTo(dungeon, to, step.content.tuning.dungeon.backtracking));
}

function examine(step: Step, { name, description }: Scenery): void {
  step.emit(
    description ? { type: 'NARRATED', text: description } : { type: 'NOTICED', what: 'plainScenery', name },
  );
}

export const sceneryRule: CommandRule<'scenery'> = {
  during: ['peace'],
  candidates: (situation) =>
    sceneryHere(situation).flatMap((scenery) => [
      ...usesLeft(situation, scenery).map((use) => commandToUse(scenery, use)),
      { type: 'scenery', sceneryId: scenery.id, action: 'examine' },
    ]),
  check(situation, command) {
    const use = useNamedBy(situation, command);
    if (use) return checkRequirement(situation, use.requires);
    const isLook = command.action === 'examine' && command.useId === undefined;
    return isLook && sceneryHere(situation).some(({ id }) => id === command.sceneryId) ? null : NOT_HERE;
  },
  perform(step, command) {
    const scenery = sceneryHere(step).find(({ id }) => id === command.sceneryId);
    const use = useNamedBy(step, command);
    if (use) makeUse(step, command.sceneryId, use);
    else if (scenery) examine(step, scenery);
  },
};
