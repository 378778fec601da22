import type { NavigationErrorCode } from '../dungeon';

export type RefusalCode =
  | NavigationErrorCode
  | 'RUN_OVER'
  | 'NOT_HERE'
  | 'NOT_IN_COMBAT'
  | 'EVENT_IN_PROGRESS'
  | 'NOT_ENOUGH_STAMINA'
  | 'STUNNED'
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

/** What obeying a command returns: null when it was done. */
export type Verdict = Refusal | null;

export function refuse(code: RefusalCode, message: string): Refusal {
  return { code, message };
}
