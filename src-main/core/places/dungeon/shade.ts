import { beginFight, guiseOf, type Shade, waitingShade } from '../../combat';
import { shadeMonsterOf } from '../../content';
import type { CommandRule, RunState } from '../../engine';
import { NOT_HERE } from '../../foundation';
import { dungeonOf } from './current-dungeon';
import { currentFloorOf } from './rooms';

/**
 * It stands in the first room of its floor, beside whatever that holds, and starts no fight. Every layout has such a
 * room and no door has a sign for it, so it bars no way and changes no room, tally or lie.
 */
export function shadeIn(run: RunState, roomId: string): Shade | null {
  const shade = waitingShade(run);
  if (!shade) return null;
  const { floorNumber, startRoomId } = currentFloorOf(dungeonOf(run));
  return shade.floor === floorNumber && roomId === startRoomId ? shade : null;
}

export function shadeHere(run: RunState): Shade | null {
  return shadeIn(run, dungeonOf(run).currentRoomId);
}

export const faceShadeRule: CommandRule<'faceShade'> = {
  during: ['peace'],
  candidates: ({ run }) => (shadeHere(run) ? [{ type: 'faceShade' }] : []),
  check: ({ run }) => (shadeHere(run) ? null : NOT_HERE),
  perform(step) {
    const [shade, monster] = [shadeHere(step.run), shadeMonsterOf(step.content)];
    if (!shade || !monster) return;
    beginFight(step, {
      monsterId: monster.id,
      instanceId: 'shade',
      lairId: null,
      guise: guiseOf(step, shade),
    });
  },
};
