import { z } from 'zod';
import { DIRECTIONS, LIE_FATES, RANKS, ROOM_TYPES } from '../../../src-shared/vocabulary';
import { causeSchema } from './cause';
import { lootDropSchema } from './loot-drop';
import type { Immutable } from './vocabulary';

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
const foe = { foe: z.int(), monsterId: id };
/** The hero is 0, and has no monster's id. */
const combatant = { who: z.int(), monsterId: id.nullable() };
/** The entry that a pack's words are of, which has their translation. Left out, the dungeon or the Wilds. */
const entryId = id.optional();
const fightLie = z.enum(['intent', 'phantom']);
const PLAN_ENDS = ['used', 'prepared', 'broken', 'lost'] as const;

/** Everything that can happen in a run. The journal, sound and motion are all made from these. */
export const gameEventSchema = z.discriminatedUnion('type', [
  eventOf('ROOM_ENTERED', { roomId: id, roomType, floor: z.int(), firstVisit: z.boolean() }),
  eventOf('ROOM_CLEARED', { roomId: id, roomType }),
  eventOf('FLOOR_DESCENDED', { fromFloor: z.int(), toFloor: z.int(), dreadGained: amount }),
  eventOf('WALKED', { direction: z.enum(DIRECTIONS).nullable() }),

  eventOf('COMBAT_STARTED', { monsterId: id, rank }),
  eventOf('COMBAT_ENDED', {
    /** Scattered: the hero fled after the leader was gone, and the rest did not stay. */
    result: z.enum(['victory', 'fled', 'scattered']),
    monsterId: id,
    rank,
    /** Where the monster lives. Null for one that came to the hero. */
    roomId: id.nullable(),
    loot: z.array(lootDropSchema),
    /** The health that a fled monster will still lack when it is next met. */
    wounds: amount,
  }),
  /** A phantom that is there from the start is told of as an escort is. One that comes later has `doubled`. */
  eventOf('FOE_JOINED', { ...foe, how: z.enum(['escort', 'summoned', 'phantom', 'doubled']) }),
  eventOf('FOE_ACTED', { ...foe, moveId: id, how: z.enum(PLAN_ENDS) }),
  eventOf('FOE_STEPPED_IN', foe),
  eventOf('FOE_HIT', {
    ...foe,
    amount,
    cause: causeSchema,
    how: z.enum(['hit', 'pierce', 'effect']),
    survived: z.boolean(),
  }),
  eventOf('FOE_HEALED', { ...foe, amount }),
  eventOf('FOE_CHANGED_PHASE', { ...foe, phase: z.int() }),
  eventOf('FOE_FELL', { ...foe, rank }),
  eventOf('FOE_LEFT', foe),
  eventOf('FOE_LIE_ENDED', { ...foe, kind: fightLie, fate: z.enum(LIE_FATES) }),
  eventOf('FOE_PROVED_TRUE', { ...foe, kind: fightLie }),
  eventOf('HERO_ACTED', { skillId: id.nullable(), how: z.enum([...PLAN_ENDS, 'fellShort', 'waited']) }),
  eventOf('HIT_AVOIDED', combatant),
  eventOf('STATUS_GAINED', { ...combatant, statusId: id, stacks: amount }),
  eventOf('STATUS_AVOIDED', { ...combatant, statusId: id }),
  eventOf('STATUSES_CURED', combatant),
  eventOf('CHAIN_STOPPED', {}),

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
  eventOf('SKILL_LEARNED', { skillId: id }),
  eventOf('SKILL_FORGONE', { skillId: id }),
  eventOf('DOOR_TESTED', {
    doorId: id,
    result: z.enum(['caught', 'wrongCall', 'keyhole']),
    told: roomType,
    truth: roomType,
  }),
  eventOf('CATCH_PAID', { roomType }),
  eventOf('TRUTH_REVEALED', { rooms: z.int(), map: z.boolean() }),

  eventOf('CHEST_HANDLED', {
    how: z.enum(['foundSafe', 'foundTrapped', 'picked', 'forced', 'disarmed', 'trapSprung', 'opened']),
  }),
  eventOf('EVENT_RESOLVED', { roomId: id.nullable(), eventId: id, choiceId: id }),
  eventOf('NOTICED', {
    what: z.enum([
      'ambush',
      'monster',
      'ruins',
      'keepOpened',
      'waystone',
      'practiceWaystone',
      'plainScenery',
    ]),
    /** What a pack calls it, where it has a name. */
    name: z.string().nullable(),
    entryId,
  }),
  /** A pack's own words. */
  eventOf('NARRATED', { text: z.string(), entryId }),

  eventOf('EXTRACTION_COMPLETED', { goldPaid: amount, itemPaid: id.nullable() }),
  eventOf('PLAYER_KILLED', { cause: causeSchema }),
]);

export type GameEvent = Immutable<z.infer<typeof gameEventSchema>>;
export type EventType = GameEvent['type'];
export type EventOf<Type extends EventType> = Extract<GameEvent, { readonly type: Type }>;

/** An event before the bus has stamped it. */
export type EventDraft = { [Type in EventType]: Omit<EventOf<Type>, 'timestamp'> }[EventType];
