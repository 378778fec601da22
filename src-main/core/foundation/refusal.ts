import { type Message, msg } from '../../../src-shared/words/message';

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

/** A message of the interface, or else a pack's own words. */
export type Reason = Message | string;

/** Why a command is not legal now. The reason is for the player. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly reason: Reason;
}

/** Null for a command that is legal. */
export type Verdict = Refusal | null;

export function refuse(code: RefusalCode, reason: Reason): Refusal {
  return { code, reason };
}

export const NOT_HERE = refuse('NOT_HERE', msg('That cannot be done here.'));
