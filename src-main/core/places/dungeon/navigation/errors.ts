import type { NavigationErrorCode } from '../../../foundation';
import { currentRoomOf } from '../rooms';
import type { DungeonState } from '../state';
import { type Barrier, holdsFight } from './doors';

export interface NavigationError {
  readonly code: NavigationErrorCode;
  readonly message: string;
}

/** No message names what another room holds: the player reads these, whatever Dread has told them. */
export const REFUSALS = {
  noSuchRoom: { code: 'ROOM_NOT_FOUND', message: 'There is no such room on this floor.' },
  noDoor: { code: 'ROOM_NOT_ADJACENT', message: 'No door leads there from this room.' },
  alreadyThere: { code: 'ROOM_NOT_ADJACENT', message: 'You are already there.' },
  notCleared: { code: 'ROOM_NOT_CLEARED', message: 'You can only go back to a room that you have cleared.' },
  noPath: { code: 'PATH_BLOCKED', message: 'No open way leads back there.' },
  noEscape: { code: 'PATH_BLOCKED', message: 'There is no way back from here.' },
  noStairs: { code: 'CANNOT_DESCEND', message: 'No stairs lead down from this room.' },
  sealedStairs: { code: 'CANNOT_DESCEND', message: 'The Watcher has sealed the stairs.' },
  fighting: { code: 'COMBAT_IN_PROGRESS', message: 'You cannot walk away from a fight.' },
  bossLives: { code: 'BOSS_NOT_DEFEATED', message: 'There is no way out while the boss lives.' },
} as const satisfies Record<string, NavigationError>;

const SHUT: Readonly<Record<Barrier['kind'], string>> = {
  locked: 'The door is locked.',
  flag: 'The way is shut.',
  condition: 'The way is shut.',
  guarded: 'A monster bars the way.',
};

export function refusalAt(barrier: Barrier): NavigationError {
  return { code: 'PATH_BLOCKED', message: barrier.text ?? SHUT[barrier.kind] };
}

/** Why the hero cannot walk out of the present room, if they cannot. */
export function refusalToLeave(dungeon: DungeonState): NavigationError | null {
  const room = currentRoomOf(dungeon);
  if (holdsFight(room)) return room.type === 'boss' ? REFUSALS.bossLives : REFUSALS.fighting;
  return dungeon.watcherCombat ? REFUSALS.fighting : null;
}
