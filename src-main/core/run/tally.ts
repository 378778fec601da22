import { z } from 'zod';
import { changed, type GameEvent, type Immutable, ROOM_TYPES, withEntry } from '../foundation';

const countByMonster = z.record(z.string(), z.int());

/** What the camp's records and the run's end tell of a run. */
export const tallySchema = z.strictObject({
  met: countByMonster,
  killed: countByMonster,
  /** Each room, in the order in which it was first entered. */
  route: z.array(z.strictObject({ floor: z.int(), roomType: z.enum(ROOM_TYPES) })),
  peakDread: z.int(),
});

export type Tally = Immutable<z.infer<typeof tallySchema>>;

function countIn(counts: Tally['met'], monsterId: string): Tally['met'] {
  return withEntry(counts, monsterId, (counts[monsterId] ?? 0) + 1);
}

export function tallied(tally: Tally, event: GameEvent): Tally {
  if (event.type === 'COMBAT_STARTED') return changed(tally, { met: countIn(tally.met, event.monsterId) });
  if (event.type === 'FOE_FELL') return changed(tally, { killed: countIn(tally.killed, event.monsterId) });
  if (event.type === 'DREAD_CHANGED' && event.level > tally.peakDread)
    return changed(tally, { peakDread: event.level });
  if (event.type === 'ROOM_ENTERED' && event.firstVisit) {
    return changed(tally, { route: [...tally.route, { floor: event.floor, roomType: event.roomType }] });
  }
  return tally;
}
