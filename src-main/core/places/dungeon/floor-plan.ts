import type { RoomType } from '../../../../src-shared/vocabulary';
import {
  type AuthoredRoom,
  type ContentRegistry,
  derived,
  type DungeonTemplate,
  endingOf,
  type EventTemplate,
  type ExtractionCost,
  type FloorDefaults,
  type FloorEnding,
  type FloorLock,
  type FloorPools,
  type FloorTemplate,
  hasStairwell,
  lookUp,
  lookUpPools,
  type MonsterTemplate,
  type Pools,
  poolsOnFloor,
  type Templates,
} from '../../content';
import type { Amount, FloorNumber } from '../../foundation';

export const COUNTED_TYPES = ['combat', 'treasure', 'event', 'rest'] as const;
export type CountedType = (typeof COUNTED_TYPES)[number];

/** What one room is filled from. All but its type and index are its floor's. */
export interface RoomGenerationParams {
  readonly type: RoomType;
  readonly layoutIndex: number;
  readonly dungeonId: string;
  readonly floor: FloorNumber;
  /** The basic monsters that may appear on the floor, or else the fallback. */
  readonly monsterPool: readonly MonsterTemplate[];
  /** The floor's events, or else the fallback. */
  readonly eventPool: readonly EventTemplate[];
  readonly eliteChance: number;
}

/** A floor's values, with the gaps filled from its dungeon and then from the tuning. */
export interface FloorPlan extends Omit<RoomGenerationParams, 'type' | 'layoutIndex'>, FloorPools {
  readonly layoutType: NonNullable<FloorTemplate['layoutType']>;
  /** On an authored floor, the rooms that name only their type and are filled at random. */
  readonly counts: Readonly<Record<CountedType, Amount>>;
  readonly hasArmoredEnemies: boolean;
  readonly groups: NonNullable<DungeonTemplate['groupPool']>;
  readonly groupChance: number;
  readonly guaranteed: {
    readonly monsters: readonly MonsterTemplate[];
    readonly events: readonly EventTemplate[];
    readonly items: readonly Templates['item'][];
  };
  readonly locks: readonly FloorLock[];
  readonly ending: FloorEnding;
  readonly bossId: string | null;
  readonly bossWarning: string | undefined;
  readonly extractionCost: ExtractionCost;
  readonly lootMultiplier: number;
  readonly dreadPerRoom: number | undefined;
  readonly theme: string;
  /** Empty on a generated floor. */
  readonly authoredRooms: readonly AuthoredRoom[];
  readonly start: string | undefined;
}

/** What a floor takes from its dungeon. */
export interface FloorSetting extends Partial<
  Pick<DungeonTemplate, 'bossId' | 'bossWarning' | 'theme' | 'dread' | 'groupPool' | 'groupChance'>
> {
  readonly dungeonId: string;
  readonly ending: FloorEnding;
  readonly pools: Pools;
}

// Every step asks for its floor's plan, and neither a registry nor a template ever changes.
const plansOf = derived<DungeonTemplate, FloorPlan[]>(() => []);

export function planFloor(
  template: DungeonTemplate,
  floor: FloorNumber,
  registry: ContentRegistry,
): FloorPlan {
  return (plansOf(template, registry)[floor] ??= floorPlanner(template, registry)(floor));
}

/** Plans a dungeon's floors and keeps none: for one pass over every dungeon, most of which are never played. */
export function floorPlanner(
  template: DungeonTemplate,
  registry: ContentRegistry,
): (floor: FloorNumber) => FloorPlan {
  const { id: dungeonId, bossId, bossWarning, theme, dread, groupPool, groupChance } = template;
  const pools = lookUpPools(template, registry);
  return (floor) =>
    resolveFloor(
      template.floors.find((listed) => listed.floor === floor) ?? { floor },
      {
        dungeonId,
        bossId,
        bossWarning,
        theme,
        dread,
        groupPool,
        groupChance,
        pools,
        ending: endingOf(template, floor),
      },
      registry,
    );
}

export function resolveFloor(
  own: FloorTemplate,
  setting: FloorSetting,
  registry: ContentRegistry,
): FloorPlan {
  const defaults = defaultsFor(own.floor, setting.ending, registry.tuning.dungeon.floors);
  const guaranteed = own.rooms ? [] : (own.guaranteed ?? []);
  return {
    dungeonId: setting.dungeonId,
    floor: own.floor,
    layoutType: own.rooms ? 'authored' : (own.layoutType ?? defaults.layoutType),
    counts: own.rooms ? unfilledRooms(own.rooms) : countsOf(own, defaults),
    ...poolsOnFloor(own.floor, own, registry, setting.pools),
    eliteChance: own.eliteChance ?? defaults.eliteChance,
    groups: (own.rooms ? [] : (setting.groupPool ?? [])).filter(
      ({ leader, minFloor, maxFloor = Infinity }) =>
        minFloor <= own.floor && own.floor <= maxFloor && !registry.get('monster', leader).disabled,
    ),
    groupChance: own.groupChance ?? setting.groupChance ?? registry.tuning.rooms.groupChance,
    hasArmoredEnemies: !own.rooms && (own.hasArmoredEnemies ?? defaults.hasArmoredEnemies),
    guaranteed: {
      monsters: lookUp('monster', guaranteed, registry),
      events: lookUp('event', guaranteed, registry),
      items: lookUp('item', guaranteed, registry),
    },
    locks: own.locks ?? [],
    ending: setting.ending,
    bossId: setting.bossId ? (registry.find('monster', setting.bossId)?.id ?? setting.bossId) : null,
    bossWarning: setting.bossWarning,
    extractionCost: own.extractionCost ?? defaults.extractionCost,
    lootMultiplier: own.lootMultiplier ?? 1,
    dreadPerRoom: own.dreadPerRoom ?? setting.dread?.perRoom,
    theme: own.theme ?? setting.theme ?? registry.tuning.defaults.theme,
    authoredRooms: own.rooms ?? [],
    start: own.start,
  };
}

function defaultsFor(
  floor: FloorNumber,
  ending: FloorEnding,
  floors: readonly FloorDefaults[],
): FloorDefaults {
  const defaults =
    floors.findLast(
      (candidate) => candidate.floor <= floor && (ending === 'boss' || hasStairwell(candidate)),
    ) ?? floors.find(hasStairwell);
  if (!defaults) throw new RangeError('The tuning lists no floor with a stairwell');
  return defaults;
}

function countsOf(own: FloorTemplate, defaults: FloorDefaults): FloorPlan['counts'] {
  return {
    combat: own.combatRooms ?? defaults.combatRooms,
    treasure: own.treasureRooms ?? defaults.treasureRooms,
    event: own.eventRooms ?? defaults.eventRooms,
    rest: own.restRooms ?? defaults.restRooms,
  };
}

function unfilledRooms(rooms: readonly AuthoredRoom[]): FloorPlan['counts'] {
  const count = (type: CountedType): number =>
    rooms.filter((room) => room.type === type && !(room.monster ?? room.chest ?? room.event)).length;
  return { combat: count('combat'), treasure: count('treasure'), event: count('event'), rest: 0 };
}
