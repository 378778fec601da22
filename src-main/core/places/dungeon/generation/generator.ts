import {
  type ContentRegistry,
  type DungeonTemplate,
  type EventTemplate,
  floorCountOf,
  type FloorTemplate,
  type MonsterTemplate,
} from '../../../content';
import { byId, compareIds, type FloorNumber, type SeededRNG } from '../../../foundation';
import { authoredLayout } from '../authored/authored-floor';
import { promoteFloor } from '../elites';
import { type FloorPlan, type FloorSetting, planFloor, resolveFloor } from '../floor-plan';
import { LAYOUTS } from '../layouts';
import type { DungeonState, FloorState } from '../state';
import { generateLayout } from './generated-floor';
import { stockFloor } from './stock';

export interface Arrival {
  /** The hero's Dread on reaching the floor, which decides its elites. */
  readonly dread?: number;
}

/** What a floor made alone cannot know. With no `bossId` it ends in a stairwell. */
export interface LoneFloorOptions extends Arrival, Pick<FloorSetting, 'bossId' | 'bossWarning'> {}

export interface DungeonGenerator {
  /** Every room starts unexplored, with the hero placed at the start of floor 1. */
  generateDungeon(template: DungeonTemplate, rng: SeededRNG, arrival?: Arrival): DungeonState;
  /** `monsterPool` holds the basics and the elites together. */
  generateFloor(
    floorTemplate: FloorTemplate,
    floorNumber: FloorNumber,
    monsterPool: readonly MonsterTemplate[],
    eventPool: readonly EventTemplate[],
    rng: SeededRNG,
    options?: LoneFloorOptions,
  ): FloorState;
}

export function createDungeonGenerator(registry: ContentRegistry): DungeonGenerator {
  return {
    generateDungeon(template, rng, { dread = 0 } = {}) {
      const eventsDealt = new Set<EventTemplate>();
      const boss = pickBoss(template, registry, rng.stream('boss'));
      const build = (floor: FloorNumber): FloorState =>
        buildFloor({ ...planFloor(template, floor, registry), ...boss }, eventsDealt, registry, rng);

      const first = onArrival(build(1), dread);
      const floors: Record<FloorNumber, FloorState> = { 1: first };
      const floorCount = floorCountOf(template);
      for (let floor = 2; floor <= floorCount; floor++) floors[floor] = build(floor);

      return {
        dungeonId: template.id,
        currentFloor: 1,
        currentRoomId: first.startRoomId,
        previousRoomId: null,
        floors,
        watcherActive: false,
        watcherCombat: null,
        ...((template.map === false || template.backtrack === false) && { noBacktrack: true }),
      };
    },

    generateFloor(floorTemplate, floor, monsterPool, eventPool, rng, { dread = 0, ...boss } = {}) {
      const ending = boss.bossId ? 'boss' : 'descent';
      const setting = {
        ...boss,
        dungeonId: '',
        ending,
        pools: { monsterPool, elitePool: [], eventPool },
      } as const;
      const plan = resolveFloor({ ...floorTemplate, floor }, setting, registry);
      return onArrival(buildFloor(plan, new Set(), registry, rng), dread);
    },
  };
}

/** Null where the seed keeps the dungeon's `bossId`. */
function pickBoss(
  { bossId, otherBosses = [] }: DungeonTemplate,
  registry: ContentRegistry,
  rng: SeededRNG,
): Pick<FloorPlan, 'bossId' | 'bossWarning'> | null {
  const others = otherBosses
    .filter(({ monster }) => !registry.get('monster', monster).disabled)
    .toSorted((a, b) => compareIds(a.monster, b.monster));
  const other = bossId ? rng.pick([null, ...others]) : null;
  return other && { bossId: other.monster, bossWarning: other.warning };
}

/** Floors are generated as at Dread 0. */
function onArrival(floor: FloorState, dread: number): FloorState {
  return dread > 0 ? promoteFloor(floor, dread) : floor;
}

function buildFloor(
  plan: FloorPlan,
  eventsDealt: Set<EventTemplate>,
  registry: ContentRegistry,
  dungeonRng: SeededRNG,
): FloorState {
  const rng = dungeonRng.stream(`floor/${plan.floor}`);
  const stock = stockFloor(plan, eventsDealt, registry.tuning, rng.stream('contents'));
  const layout =
    plan.layoutType === 'authored'
      ? authoredLayout(stock, registry, rng)
      : generateLayout(LAYOUTS[plan.layoutType], stock, registry, rng);

  const { rooms, startRoomId, exitRoomId } = layout;
  return { floorNumber: plan.floor, rooms: byId(rooms), startRoomId, exitRoomId };
}
