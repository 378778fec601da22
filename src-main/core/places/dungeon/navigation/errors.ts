import { type Message, msg } from '../../../../../src-shared/words/message';
import type { NavigationErrorCode, Reason, Refusal } from '../../../foundation';
import { currentRoomOf } from '../rooms';
import type { DungeonState } from '../state';
import { type Barrier, holdsFight } from './doors';

export interface NavigationError extends Refusal {
  readonly code: NavigationErrorCode;
  /** The reason in English, for a program. */
  readonly message: string;
}

function navigationError(code: NavigationErrorCode, reason: Reason): NavigationError {
  return { code, reason, message: typeof reason === 'string' ? reason : reason.text };
}

/** No message names what another room holds: the player reads these, whatever Dread has told them. */
export const REFUSALS = {
  noSuchRoom: navigationError('ROOM_NOT_FOUND', msg('There is no such room on this floor.')),
  noDoor: navigationError('ROOM_NOT_ADJACENT', msg('No door leads there from this room.')),
  alreadyThere: navigationError('ROOM_NOT_ADJACENT', msg('You are already there.')),
  notCleared: navigationError(
    'ROOM_NOT_CLEARED',
    msg('You can only go back to a room that you have cleared.'),
  ),
  noPath: navigationError('PATH_BLOCKED', msg('No open way leads back there.')),
  noEscape: navigationError('PATH_BLOCKED', msg('There is no way back from here.')),
  noStairs: navigationError('CANNOT_DESCEND', msg('No stairs lead down from this room.')),
  sealedStairs: navigationError('CANNOT_DESCEND', msg('Your Dread has sealed the stairs.')),
  fighting: navigationError('COMBAT_IN_PROGRESS', msg('You cannot walk away from a fight.')),
  bossLives: navigationError('BOSS_NOT_DEFEATED', msg('There is no way out while the boss lives.')),
};

const SHUT: Readonly<Record<Barrier['kind'], Message>> = {
  locked: msg('The door is locked.'),
  flag: msg('The way is shut.'),
  condition: msg('The way is shut.'),
  guarded: msg('A monster bars the way.'),
};

export function refusalAt(barrier: Barrier): NavigationError {
  return navigationError('PATH_BLOCKED', barrier.text ?? SHUT[barrier.kind]);
}

/** Why the hero cannot walk out of the present room, if they cannot. */
export function refusalToLeave(dungeon: DungeonState): NavigationError | null {
  const room = currentRoomOf(dungeon);
  if (holdsFight(room)) return room.type === 'boss' ? REFUSALS.bossLives : REFUSALS.fighting;
  return dungeon.watcherCombat ? REFUSALS.fighting : null;
}
