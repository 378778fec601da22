import { z } from 'zod';
import { type Immutable, RANKS } from '../foundation';
import { statusesSchema } from '../items';

export const fightSchema = z.strictObject({
  kind: z.literal('fight'),
  /** Names this meeting's random streams. */
  id: z.string(),
  monsterId: z.string(),
  rank: z.enum(RANKS),
  /** Where the monster lives. One that came to the hero has no lair, and cannot be fled. */
  lairId: z.string().nullable(),
  /** Names the streams of the monster itself, which stay the same from one meeting to the next. */
  instanceId: z.string(),
  /** Scales its health and damage. */
  might: z.number(),
  health: z.int(),
  maxHealth: z.int(),
  statuses: statusesSchema,
  /** Its place in the monster's `phases`. Null until the first begins. */
  phase: z.int().nullable(),
  /** How many moves it has begun in this phase. */
  movesBegun: z.int(),
  moveId: z.string(),
  /** This turn it only winds the move up. */
  preparing: z.boolean(),
  turn: z.int(),
  stamina: z.int(),
  /** A clean dodge has left it open to the hero's next blow. */
  opening: z.boolean(),
});

export type Fight = Immutable<z.infer<typeof fightSchema>>;

/** As `changed`, field by field: every turn makes several copies. */
export function changedFight(fight: Fight, change: Partial<Fight>): Fight {
  const copy: Required<Fight> = {
    kind: fight.kind,
    id: fight.id,
    monsterId: fight.monsterId,
    rank: fight.rank,
    lairId: fight.lairId,
    instanceId: fight.instanceId,
    might: fight.might,
    health: fight.health,
    maxHealth: fight.maxHealth,
    statuses: fight.statuses,
    phase: fight.phase,
    movesBegun: fight.movesBegun,
    moveId: fight.moveId,
    preparing: fight.preparing,
    turn: fight.turn,
    stamina: fight.stamina,
    opening: fight.opening,
  };
  return Object.assign(copy, change);
}

export const FIGHT_ACTIONS = ['strike', 'heavy', 'guard', 'dodge'] as const;
export type FightAction = (typeof FIGHT_ACTIONS)[number];
export type Blow = Extract<FightAction, 'strike' | 'heavy'>;
