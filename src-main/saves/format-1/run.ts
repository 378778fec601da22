import { z } from 'zod';
import { sortedById } from '../../core/foundation';
import { causeSchema, liftLog, logSchema } from './journal';
import { baseId } from './lift';
import { HERO_ID, OPENING_ID } from './rules';

/** Format 1 had no last turn. A fight that is past this one would otherwise kill at its next command. */
const LAST_TIRELESS_TURN = 60;

const statusesSchema = z
  .record(z.string(), z.int())
  .transform((statuses) =>
    sortedById(Object.entries(statuses).map(([name, turns]) => ({ id: baseId(name), stacks: 1, turns }))),
  );

const fightSchema = z.object({
  kind: z.literal('fight'),
  id: z.string(),
  monsterId: z.string(),
  rank: z.string(),
  lairId: z.string().nullable(),
  instanceId: z.string(),
  might: z.number(),
  health: z.int(),
  maxHealth: z.int(),
  statuses: statusesSchema,
  phase: z.int().nullable(),
  movesBegun: z.int(),
  moveId: z.string(),
  preparing: z.boolean(),
  turn: z.int().transform((turn) => Math.min(turn, LAST_TIRELESS_TURN)),
  stamina: z.int(),
  opening: z.boolean(),
});

const placeSchema = z.discriminatedUnion('kind', [
  z.looseObject({ kind: z.literal('dungeon'), dungeon: z.looseObject({ currentFloor: z.int() }) }),
  z.looseObject({
    kind: z.literal('wilds'),
    chunk: z.array(z.int()),
    visits: z.record(z.string(), z.unknown()),
  }),
]);

const savedRunSchema = z.looseObject({
  hero: z.looseObject({ health: z.int(), statuses: statusesSchema }),
  encounter: z.union([fightSchema, z.looseObject({ kind: z.literal('event') })]).nullable(),
  summons: z.unknown(),
  place: placeSchema.nullable(),
  ending: z.looseObject({ cause: causeSchema.nullable(), floor: z.int() }).nullable(),
  tally: z.looseObject({ route: z.array(z.looseObject({ floor: z.int() })) }),
  log: logSchema,
});

type SavedRun = z.infer<typeof savedRunSchema>;
type SavedFight = z.infer<typeof fightSchema>;

function liftFight(fight: SavedFight): object {
  const { kind, id, rank, lairId, turn, instanceId, might, health, statuses, phase, movesBegun } = fight;
  const foe = {
    templateId: fight.monsterId,
    instanceId,
    rank,
    might,
    baseHealth: fight.maxHealth,
    health,
    stamina: 0,
    statuses,
    cooldowns: [],
    plan: { skillId: fight.moveId, landsOn: fight.preparing ? turn + 1 : turn, cost: 0 },
    gone: null,
    phase,
    movesBegun,
    summonedBy: null,
  };
  return { kind, id, rank, lairId, turn, foes: [foe], tags: [] };
}

function liftHero(hero: SavedRun['hero'], fight: SavedFight | null): object {
  const opening = fight?.opening ? [{ id: OPENING_ID, stacks: 1, turns: null }] : [];
  return {
    ...hero,
    templateId: HERO_ID,
    stamina: fight?.stamina ?? 0,
    statuses: sortedById([...hero.statuses, ...opening]),
    cooldowns: [],
    plan: null,
    gone: hero.health > 0 ? null : 'dead',
    learned: [],
  };
}

function floorOf({ place, ending, tally }: SavedRun): number | undefined {
  if (!place) return ending?.floor;
  if (place.kind === 'dungeon') return place.dungeon.currentFloor;
  // The route has each chunk's floor, in the order of the visits.
  return tally.route[Object.keys(place.visits).indexOf(place.chunk.join(','))]?.floor;
}

export const runSchema = savedRunSchema.transform((saved) => {
  const { summons, ...run } = saved;
  const fight = run.encounter?.kind === 'fight' ? run.encounter : null;
  return {
    ...run,
    floor: floorOf(saved),
    hero: liftHero(run.hero, fight),
    encounter: fight ? liftFight(fight) : run.encounter,
    waiting: summons,
    counters: [],
    fired: { turn: {}, fight: {}, run: {} },
    log: liftLog(run.log),
  };
});
