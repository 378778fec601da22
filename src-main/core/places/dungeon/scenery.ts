import { HERO } from '../../combatant';
import type { Scenery } from '../../content';
import type { CommandRule, Situation, Step } from '../../engine';
import { checkRequirement } from '../../features';
import { NOT_HERE } from '../../foundation';
import { dungeonOf, dungeonPlaceOf, updatePlace } from './current-dungeon';
import { sceneryInSight } from './light';
import type { DungeonPlace } from './place';
import { currentRoomOf } from './rooms';

function keyOf({ dungeon }: DungeonPlace, scenery: Scenery): string {
  return `${dungeon.currentRoomId}/${scenery.id}`;
}

export function sceneryHere({ run, content }: Situation): readonly Scenery[] {
  return sceneryInSight(run, currentRoomOf(dungeonOf(run)), content);
}

/** What can still be done with it. */
function useOf({ run }: Situation, scenery: Scenery): Scenery['use'] {
  const place = dungeonPlaceOf(run);
  return place.usedScenery.includes(keyOf(place, scenery)) ? undefined : scenery.use;
}

function use(step: Step, scenery: Scenery): void {
  const place = dungeonPlaceOf(step.run);
  const key = keyOf(place, scenery);
  const { text = '', effects = [] } = scenery.use ?? {};
  if (effects.length > 0) updatePlace(step, { usedScenery: [...place.usedScenery, key] });
  if (text) step.emit({ type: 'NARRATED', text });
  step.apply(effects, { self: HERO, cause: { kind: 'scenery' }, dice: step.dice(`room/${key}`) });
}

export const sceneryRule: CommandRule<'scenery'> = {
  during: ['peace'],
  candidates: (situation) =>
    sceneryHere(situation).flatMap((scenery) => {
      const actions = useOf(situation, scenery) ? (['use', 'examine'] as const) : (['examine'] as const);
      return actions.map((action) => ({ type: 'scenery', sceneryId: scenery.id, action }));
    }),
  check(situation, { sceneryId, action }) {
    const scenery = sceneryHere(situation).find(({ id }) => id === sceneryId);
    if (!scenery) return NOT_HERE;
    if (action === 'examine') return null;
    const requires = useOf(situation, scenery)?.requires;
    return requires ? checkRequirement(situation, requires) : NOT_HERE;
  },
  perform(step, { sceneryId, action }) {
    const scenery = sceneryHere(step).find(({ id }) => id === sceneryId);
    if (!scenery) return;
    if (action === 'use') use(step, scenery);
    else
      step.emit(
        scenery.description
          ? { type: 'NARRATED', text: scenery.description }
          : { type: 'NOTICED', what: 'plainScenery', name: scenery.name },
      );
  },
};
