import { z } from 'zod';
import { ROOM_TYPES } from '../../../src-shared/vocabulary';
import type { GameEvent, Immutable } from '../foundation';

const countByMonster = z.record(z.string(), z.int());

/** What the camp's records and the run's end tell of a run. */
export const tallySchema = z.strictObject({
  met: countByMonster,
  killed: countByMonster,
  /** Each room, in the order in which it was first entered. */
  route: z.array(z.strictObject({ floor: z.int(), roomType: z.enum(ROOM_TYPES) })),
  peakDread: z.int(),
  /** Left out, none. */
  liesCaught: z.int().optional(),
  /** Each kind of item that was found, taken or not. Left out, none. */
  found: z.array(z.string()).optional(),
});

export type Tally = Immutable<z.infer<typeof tallySchema>>;

function countIn(counts: Tally['met'], monsterId: string): Tally['met'] {
  return { ...counts, [monsterId]: (counts[monsterId] ?? 0) + 1 };
}

function withCatch(tally: Tally): Tally {
  return { ...tally, liesCaught: (tally.liesCaught ?? 0) + 1 };
}

export function tallied(tally: Tally, event: GameEvent): Tally {
  switch (event.type) {
    case 'COMBAT_STARTED':
      return { ...tally, met: countIn(tally.met, event.monsterId) };
    case 'FOE_JOINED':
      // The bestiary is always true, so it counts no phantom.
      return event.how === 'escort' || event.how === 'summoned'
        ? { ...tally, met: countIn(tally.met, event.monsterId) }
        : tally;
    case 'FOE_FELL':
      return { ...tally, killed: countIn(tally.killed, event.monsterId) };
    case 'DOOR_TESTED':
      return event.result === 'caught' ? withCatch(tally) : tally;
    case 'FOE_LIE_ENDED':
      return event.fate === 'caught' ? withCatch(tally) : tally;
    case 'ITEM_MOVED':
      return tally.found?.includes(event.templateId)
        ? tally
        : { ...tally, found: [...(tally.found ?? []), event.templateId] };
    case 'DREAD_CHANGED':
      return event.level > tally.peakDread ? { ...tally, peakDread: event.level } : tally;
    case 'ROOM_ENTERED': {
      const { firstVisit, floor, roomType } = event;
      return firstVisit ? { ...tally, route: [...tally.route, { floor, roomType }] } : tally;
    }
    default:
      return tally;
  }
}
