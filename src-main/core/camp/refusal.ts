import type { Message } from '../../../src-shared/words/message';
import { err, type Result } from '../foundation';

export interface CampRefusal {
  readonly code:
    | 'UNKNOWN_DUNGEON'
    | 'DUNGEON_LOCKED'
    | 'DEPTH_LOCKED'
    | 'UNKNOWN_HERO'
    | 'HERO_LOCKED'
    | 'UNKNOWN_WORK'
    | 'WORK_LOCKED'
    | 'ALREADY_BUILT'
    | 'NOT_BUILT'
    | 'UNKNOWN_CONTRACT'
    | 'NO_SUCH_OUTING'
    | 'NO_ENDING_DUE'
    | 'NOT_AN_ANSWER'
    | 'ITEM_NOT_FOUND'
    | 'ITEM_UNUSABLE'
    | 'BAG_FULL'
    | 'NOT_FOR_SALE'
    | 'NOT_ENOUGH_GOLD';
  readonly reason: Message;
}

export type CampResult<Value> = Result<Value, CampRefusal>;

export function refuseInCamp(code: CampRefusal['code'], reason: Message): CampResult<never> {
  return err({ code, reason });
}
