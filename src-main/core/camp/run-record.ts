import { z } from 'zod';
import { ROOM_TYPES } from '../../../src-shared/vocabulary';
import type { ContentRegistry } from '../content';
import { slainIn } from '../dread';
import { type Ending, type RunSetup, type RunState, seedToRevisit } from '../engine';
import { causeSchema, type Immutable } from '../foundation';
import { type ItemInstance, possessions } from '../hero';
import type { StashedItem } from './profile';
import { findDestination } from './unlocks';

export const packVersionSchema = z.strictObject({ id: z.string(), version: z.string() });

/** A line of the history. It holds names and not only ids, so that it still reads when a pack is gone. */
export const runRecordSchema = z.strictObject({
  /** It names the replay's file. */
  id: z.string().regex(/^[\w-]+$/),
  startedAt: z.number(),
  endedAt: z.number(),
  packs: z.array(packVersionSchema),
  dungeonId: z.string(),
  dungeonName: z.string(),
  /** Left out of a run from before there was a choice. */
  hero: z.strictObject({ id: z.string(), name: z.string() }).optional(),
  seed: z.string(),
  practice: z.boolean(),
  /** Left out, 0. */
  depth: z.int().optional(),
  /** The worth of what was brought from the stash. Left out, none. */
  wager: z.int().optional(),
  /** What became of the shade that waited there. Left out, none did. */
  shade: z.enum(['recovered', 'lost']).optional(),
  outcome: z.enum(['extracted', 'won', 'died', 'abandoned']),
  /** The cause of death, and the monster being fought at the time. */
  cause: causeSchema.nullable(),
  killerName: z.string().nullable(),
  /** Left out where no monster was being fought, and of a run from format 1. */
  killerId: z.string().optional(),
  inWilds: z.boolean(),
  floor: z.int(),
  route: z.array(z.strictObject({ floor: z.int(), rooms: z.array(z.enum(ROOM_TYPES)) })),
  score: z.int(),
  kills: z.int(),
  liesCaught: z.int().optional(),
  health: z.int(),
  dread: z.int(),
  /** What was carried at the end, and so banked or lost. */
  gold: z.int(),
  itemsCarried: z.int(),
  itemsBrought: z.int(),
});

export type PackVersion = Immutable<z.infer<typeof packVersionSchema>>;
export type RunRecord = Immutable<z.infer<typeof runRecordSchema>>;

export interface FinishedRun extends Pick<RunRecord, 'id' | 'startedAt' | 'endedAt' | 'packs'> {
  readonly setup: RunSetup;
  /** What the stash called each item of the setup's loadout. */
  readonly brought: readonly StashedItem[];
  readonly run: RunState;
  readonly ending: Ending;
  /** What it was played on, which may no longer be what is installed. */
  readonly content: ContentRegistry;
}

/** What the stash called an item, if it came from there. */
export function asBrought(item: ItemInstance, { setup, brought }: FinishedRun): StashedItem | undefined {
  return brought[setup.loadout.findIndex(({ id }) => id === item.id)];
}

export function asStashed(item: ItemInstance, finished: FinishedRun): StashedItem {
  const { name } = finished.content.get('item', item.templateId);
  return { id: asBrought(item, finished)?.id ?? item.templateId, name };
}

export function isSurvival(outcome: RunRecord['outcome']): boolean {
  return outcome === 'extracted' || outcome === 'won';
}

function routeOf({ tally }: RunState, { lastPlace, floor }: Ending): RunRecord['route'] {
  // The Wilds have no floors to divide a route by.
  if (lastPlace.kind === 'wilds') return [{ floor, rooms: tally.route.map(({ roomType }) => roomType) }];
  const floors = new Set(tally.route.map(({ floor }) => floor));
  return [...floors].map((each) => ({
    floor: each,
    rooms: tally.route.filter((room) => room.floor === each).map(({ roomType }) => roomType),
  }));
}

export function recordOf(finished: FinishedRun): RunRecord {
  const { id, startedAt, endedAt, packs, setup, run, ending, content } = finished;
  return {
    id,
    startedAt,
    endedAt,
    packs,
    dungeonId: run.dungeonId,
    dungeonName: findDestination(content, run.dungeonId)?.name ?? run.dungeonId,
    hero: { id: run.hero.templateId, name: content.get('hero', run.hero.templateId).name },
    seed: seedToRevisit(run, ending.lastPlace),
    practice: run.practice,
    ...(run.depth && { depth: run.depth }),
    ...(setup.wager && { wager: setup.wager }),
    ...(run.shade && { shade: run.shade.isBeaten ? 'recovered' : 'lost' }),
    outcome: ending.outcome,
    cause: ending.cause,
    killerName: ending.killerId && content.get('monster', ending.killerId).name,
    ...(ending.killerId !== null && { killerId: ending.killerId }),
    inWilds: content.find('wilds', run.dungeonId) !== undefined,
    floor: ending.floor,
    route: routeOf(run, ending),
    score: run.hero.score,
    kills: slainIn(run),
    liesCaught: run.tally.liesCaught ?? 0,
    health: run.hero.health,
    dread: run.dread.level,
    gold: run.hero.gold,
    itemsCarried: possessions(run.hero).length,
    itemsBrought: setup.loadout.length,
  };
}
