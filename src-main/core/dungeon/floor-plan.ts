import type { ContentRegistry } from '../content/registry';
import type { Templates } from '../content/schemas';
import type { AuthoredRoom } from '../content/schemas/authored-room';
import type { DungeonTemplate } from '../content/schemas/dungeon';
import { endingOf, type FloorEnding } from '../content/schemas/dungeon-checks';
import type { EventTemplate } from '../content/schemas/event';
import type { ExtractionCost, FloorLock, FloorTemplate } from '../content/schemas/floor';
import type { MonsterTemplate } from '../content/schemas/monster';
import { type FloorDefaults, hasStairwell } from '../content/tuning/dungeon';
import { type Amount, type FloorNumber, type RoomType, sortedById } from '../foundation';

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
export interface FloorPlan extends Omit<RoomGenerationParams, 'type' | 'layoutIndex'> {
  readonly layoutType: NonNullable<FloorTemplate['layoutType']>;
  /** On an authored floor, the rooms that name only their type and are filled at random. */
  readonly counts: Readonly<Record<CountedType, Amount>>;
  readonly elitePool: readonly MonsterTemplate[];
  /** The pools that hold nothing for this floor, for which the fallback stands in. */
  readonly emptyPools: readonly ('monsterPool' | 'eventPool')[];
  readonly hasArmoredEnemies: boolean;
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
  Pick<DungeonTemplate, 'bossId' | 'bossWarning' | 'theme' | 'dread'>
> {
  readonly dungeonId: string;
  readonly ending: FloorEnding;
  readonly monsters: readonly MonsterTemplate[];
  readonly elites: readonly MonsterTemplate[];
  readonly events: readonly EventTemplate[];
}

// Every step asks for its floor's plan, and neither a registry nor a template ever changes.
const plansByRegistry = new WeakMap<ContentRegistry, WeakMap<DungeonTemplate, FloorPlan[]>>();

export function planFloor(
  template: DungeonTemplate,
  floor: FloorNumber,
  registry: ContentRegistry,
): FloorPlan {
  let byTemplate = plansByRegistry.get(registry);
  if (!byTemplate) plansByRegistry.set(registry, (byTemplate = new WeakMap()));
  let plans = byTemplate.get(template);
  if (!plans) byTemplate.set(template, (plans = []));

  return (plans[floor] ??= resolveFloor(
    template.floors.find((listed) => listed.floor === floor) ?? { floor },
    {
      ...template,
      dungeonId: template.id,
      ending: endingOf(template, floor),
      monsters: lookUp('monster', template.monsterPool, registry),
      elites: lookUp('monster', template.elitePool, registry),
      events: lookUp('event', template.eventPool, registry),
    },
    registry,
  ));
}

export function resolveFloor(
  own: FloorTemplate,
  setting: FloorSetting,
  registry: ContentRegistry,
): FloorPlan {
  const defaults = defaultsFor(own.floor, setting.ending, registry.tuning.dungeon.floors);
  const guaranteed = own.guaranteed ?? [];
  return {
    dungeonId: setting.dungeonId,
    floor: own.floor,
    layoutType: own.rooms ? 'authored' : (own.layoutType ?? defaults.layoutType),
    counts: own.rooms ? unfilledRooms(own.rooms) : countsOf(own, defaults),
    ...poolsOf(own, setting, registry),
    eliteChance: own.eliteChance ?? defaults.eliteChance,
    hasArmoredEnemies: !own.rooms && (own.hasArmoredEnemies ?? defaults.hasArmoredEnemies),
    guaranteed: {
      monsters: own.rooms ? [] : lookUp('monster', guaranteed, registry),
      events: own.rooms ? [] : lookUp('event', guaranteed, registry),
      items: own.rooms ? [] : lookUp('item', guaranteed, registry),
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

function poolsOf(
  own: FloorTemplate,
  setting: FloorSetting,
  registry: ContentRegistry,
): Pick<FloorPlan, 'monsterPool' | 'elitePool' | 'eventPool' | 'emptyPools'> {
  const livesHere = ({ minFloor = 1, maxFloor = Infinity }: MonsterTemplate): boolean =>
    minFloor <= own.floor && own.floor <= maxFloor;
  const monsters = (own.monsterPool ? lookUp('monster', own.monsterPool, registry) : setting.monsters).filter(
    livesHere,
  );
  const elites = (own.elitePool ? lookUp('monster', own.elitePool, registry) : setting.elites).filter(
    livesHere,
  );
  const events = own.eventPool ? lookUp('event', own.eventPool, registry) : setting.events;
  const basics = monsters.filter((monster) => monster.type === 'basic');
  const { fallbackMonster, fallbackEvent } = registry.tuning.defaults;

  return {
    monsterPool: basics.length > 0 ? sortedById(basics) : lookUp('monster', [fallbackMonster], registry),
    elitePool: sortedById([...elites, ...monsters.filter((monster) => monster.type === 'elite')]),
    eventPool: events.length > 0 ? sortedById(events) : lookUp('event', [fallbackEvent], registry),
    emptyPools: [
      ...(basics.length === 0 ? (['monsterPool'] as const) : []),
      ...(events.length === 0 ? (['eventPool'] as const) : []),
    ],
  };
}

function lookUp<Kind extends 'monster' | 'event' | 'item'>(
  kind: Kind,
  ids: readonly string[],
  registry: ContentRegistry,
): Templates[Kind][] {
  return sortedById(
    ids.flatMap((id): Templates[Kind][] => {
      const entry = registry.find(kind, id);
      return entry ? [entry] : [];
    }),
  );
}
