export type NavigationErrorCode =
  | 'ROOM_NOT_FOUND'
  | 'ROOM_NOT_ADJACENT'
  | 'ROOM_NOT_CLEARED'
  | 'CANNOT_DESCEND'
  | 'COMBAT_IN_PROGRESS'
  | 'BOSS_NOT_DEFEATED'
  | 'PATH_BLOCKED';

export type RefusalCode =
  | NavigationErrorCode
  | 'RUN_OVER'
  | 'NOT_HERE'
  | 'NOT_IN_COMBAT'
  | 'EVENT_IN_PROGRESS'
  | 'NOT_ENOUGH_STAMINA'
  | 'FORBIDDEN'
  | 'COOLING_DOWN'
  | 'NO_SUCH_TARGET'
  | 'CANNOT_FLEE'
  | 'CANNOT_EXTRACT'
  | 'CANNOT_PAY'
  | 'SEALED_BY_WATCHER'
  | 'ITEM_NOT_FOUND'
  | 'WRONG_KIND_OF_ITEM'
  | 'BAG_FULL'
  | 'CHOICE_NOT_FOUND'
  | 'REQUIREMENT_NOT_MET';

/** Why a command is not legal now. The message is for the player. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
}

/** Null for a command that is legal. */
export type Verdict = Refusal | null;

export function refuse(code: RefusalCode, message: string): Refusal {
  return { code, message };
}

export const NOT_HERE = refuse('NOT_HERE', 'That cannot be done here.');
