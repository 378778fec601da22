import { z } from 'zod';
import { causeSchema } from './cause';
import { lootDropSchema } from './loot-drop';
import { DIRECTIONS, type Immutable, RANKS, ROOM_TYPES, STATUSES } from './vocabulary';

function eventOf<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; timestamp: z.ZodNumber } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), timestamp: z.number(), ...shape });
}

const id = z.string();
const amount = z.int();
const roomType = z.enum(ROOM_TYPES);
const rank = z.enum(RANKS);
const target = z.enum(['hero', 'monster']);

/** Everything that can happen in a run. The journal, sound and motion are all made from these. */
export const gameEventSchema = z.discriminatedUnion('type', [
  eventOf('ROOM_ENTERED', { roomId: id, roomType, floor: z.int(), firstVisit: z.boolean() }),
  eventOf('ROOM_CLEARED', { roomId: id, roomType }),
  eventOf('FLOOR_DESCENDED', { fromFloor: z.int(), toFloor: z.int(), dreadGained: amount }),
  eventOf('WALKED', { direction: z.enum(DIRECTIONS).nullable() }),

  eventOf('COMBAT_STARTED', { monsterId: id, rank }),
  eventOf('COMBAT_ENDED', {
    result: z.enum(['victory', 'fled']),
    monsterId: id,
    rank,
    /** Where the monster lives. Null for one that came to the hero. */
    roomId: id.nullable(),
    loot: z.array(lootDropSchema),
    /** The health that a fled monster will still lack when it is next met. */
    wounds: amount,
  }),
  eventOf('FOE_ACTED', { monsterId: id, moveId: id, how: z.enum(['used', 'prepared', 'broken', 'stunned']) }),
  eventOf('FOE_HIT', {
    monsterId: id,
    amount,
    by: z.enum(['strike', 'heavy', 'counter', 'poison', 'bleed', 'effect']),
    survived: z.boolean(),
  }),
  eventOf('FOE_HEALED', { monsterId: id, amount }),
  eventOf('FOE_CHANGED_PHASE', { monsterId: id, phase: z.int() }),
  eventOf('FOE_FELL', { monsterId: id, rank }),
  eventOf('HERO_ACTED', {
    how: z.enum(['guarded', 'dodged', 'dodgedClean', 'dodgedNothing', 'fellShort', 'reeled']),
  }),
  eventOf('STATUS_GAINED', { target, status: z.enum(STATUSES) }),
  eventOf('STATUSES_CURED', { target }),

  eventOf('HEALTH_CHANGED', { amount, cause: causeSchema }),
  eventOf('STAMINA_CHANGED', { amount }),
  eventOf('DREAD_CHANGED', { amount, level: z.int(), cause: causeSchema }),
  eventOf('GOLD_CHANGED', { amount }),
  eventOf('SCORE_CHANGED', { amount }),
  eventOf('ITEM_MOVED', {
    templateId: id,
    how: z.enum(['gained', 'left', 'lost', 'used', 'equipped', 'unequipped', 'dropped']),
  }),
  eventOf('BLESSING_GAINED', { blessingId: id }),
  eventOf('TRUTH_REVEALED', { rooms: z.int(), map: z.boolean() }),

  eventOf('CHEST_HANDLED', {
    how: z.enum(['foundSafe', 'foundTrapped', 'picked', 'forced', 'disarmed', 'trapSprung', 'opened']),
  }),
  eventOf('EVENT_RESOLVED', { roomId: id.nullable(), eventId: id, choiceId: id }),
  eventOf('NARRATED', { text: z.string() }),

  eventOf('EXTRACTION_COMPLETED', { goldPaid: amount, itemPaid: id.nullable() }),
  eventOf('PLAYER_KILLED', { cause: causeSchema }),
]);

export type GameEvent = Immutable<z.infer<typeof gameEventSchema>>;
export type EventType = GameEvent['type'];
export type EventOf<Type extends EventType> = Extract<GameEvent, { readonly type: Type }>;

/** An event before the bus has stamped it. */
export type EventDraft = { [Type in EventType]: Omit<EventOf<Type>, 'timestamp'> }[EventType];
