import type { ContentRegistry } from '../content';
import { entryOf } from './ledger';
import type { BeastRecord, Profile } from './profile';

/** How much of a monster's page is filled in. Each stage shows what the earlier ones do. */
export type Knowledge = 'glimpsed' | 'measured' | 'mastered';

export function mergeBeastRecords(kept: BeastRecord, added: BeastRecord): BeastRecord {
  return {
    id: kept.id,
    met: kept.met + added.met,
    killed: kept.killed + added.killed,
    diedTo: kept.diedTo + added.diedTo,
  };
}

export function knowledgeOf({ met, killed, diedTo }: BeastRecord, content: ContentRegistry): Knowledge {
  const { meetingsForFigures, killsForMoves } = content.tuning.camp.bestiary;
  if (diedTo > 0 || killed >= killsForMoves) return 'mastered';
  return killed > 0 || met >= meetingsForFigures ? 'measured' : 'glimpsed';
}

export function knowsMovesOf({ bestiary }: Profile, monsterId: string, content: ContentRegistry): boolean {
  const record = entryOf(bestiary, monsterId);
  return record !== undefined && knowledgeOf(record, content) === 'mastered';
}
