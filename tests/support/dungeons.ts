import path from 'node:path';
import { CONTENT_SCHEMAS, createContentRegistry } from '../../src-main/core/content';
import { createEventBus, createRNG, type Result } from '../../src-main/core/foundation';
import {
  createDungeonGenerator,
  createDungeonSystem,
  currentRoomOf,
  type DungeonState,
  type FloorState,
} from '../../src-main/core/places/dungeon';
import { loadTuning } from '../../src-main/packs';
import { shippedContent } from './content';
import { ROOT } from './folders';

const shipped = loadTuning(path.join(ROOT, 'configs'));

export const TUNING = {
  ...shipped,
  defaults: {
    ...shipped.defaults,
    fallbackMonster: 'base:stray',
    fallbackEvent: 'base:draught',
    startingKit: [],
    boonPool: [],
    loot: Object.fromEntries(Object.keys(shipped.defaults.loot).map((source) => [source, 'base:purse'])),
  },
};

const monster = (id: string, fields = {}) => ({ id, name: id, hp: 1, damage: 0, ...fields });
const event = (id: string) => ({ id, name: id, choices: [{ id: 'look', label: 'Look' }] });
export const keyNamed = (id: string) => ({ id, name: id, type: 'key' });

/** Harmless stand-ins, so that these tests do not change when the game's content is tuned. */
const ENTRIES = {
  monster: [
    monster('rat', { maxFloor: 2 }),
    monster('ghoul'),
    monster('wraith', { minFloor: 3 }),
    monster('crab', { armor: 2 }),
    monster('stray'),
    monster('alpha', { type: 'elite' }),
    monster('knight', { type: 'elite', armor: 3 }),
    monster('keeper', { type: 'boss' }),
    monster('jailer', { drops: [{ item: 'base:red' }] }),
    monster('gambler', { drops: [{ item: 'base:red', chance: 0.99 }] }),
  ],
  event: ['shrine', 'well', 'pedlar', 'grave', 'draught'].map(event),
  item: [
    ...['red', 'green', 'blue'].map(keyNamed),
    { id: 'lamp', name: 'lamp', type: 'trinket', light: true },
    { id: 'coin', name: 'coin', type: 'valuable' },
  ],
  loot: [{ id: 'purse', gold: 5 }],
};

const inBase = (entry) => ({ ...entry, id: `base:${entry.id}` });

export function fixtureContent(more: Record<string, object[]> = {}, tuning = TUNING) {
  const entries = Object.entries(CONTENT_SCHEMAS).map(([kind, schema]) => [
    kind,
    [
      ...(['hero', 'skill', 'status', 'stat'].includes(kind) ? shippedContent().all(kind) : []),
      ...[...(ENTRIES[kind] ?? []), ...(more[kind] ?? [])].map((entry) => schema.parse(inBase(entry))),
    ],
  ]);
  return createContentRegistry(Object.fromEntries(entries), tuning);
}

export function tunedWith(section: string, change: object) {
  return fixtureContent(
    {},
    { ...TUNING, dungeon: { ...TUNING.dungeon, [section]: { ...TUNING.dungeon[section], ...change } } },
  );
}

export const CONTENT = fixtureContent();

/** Shaped like The Ossuary, and as a person would write it: with bare ids, and never parsed. */
export const CRYPT = {
  id: 'crypt',
  name: 'The Crypt',
  floorCount: 5,
  floors: [1, 2, 3, 4, 5].map((floor) => ({
    floor,
    roomCount: floor === 5 ? 7 : 4,
    combatRooms: floor === 5 ? 4 : 2,
    treasureRooms: 1,
    eventRooms: 1,
    restRooms: 0,
    layoutType: 'linear',
    eliteChance: floor === 1 ? 0 : 0.1,
  })),
  monsterPool: ['rat', 'ghoul', 'wraith', 'crab'],
  elitePool: ['alpha', 'knight'],
  eventPool: ['shrine', 'well', 'pedlar', 'grave'],
  bossId: 'keeper',
  unlocked: true,
  unlockCondition: null,
};

/** A dungeon of these floors, with the Crypt's pools and no boss. */
export function dungeonWith(floors: object[], fields = {}) {
  const { monsterPool, elitePool, eventPool } = CRYPT;
  return CONTENT_SCHEMAS.dungeon.parse({
    id: 'test',
    name: 'Test',
    monsterPool,
    elitePool,
    eventPool,
    floors: floors.map((floor, index) => ({ floor: index + 1, ...floor })),
    ...fields,
  });
}

export const exit = (direction: string, to: string, fields = {}) => ({ direction, to, ...fields });
export const STAIRS = { id: 'stairs', type: 'stairwell' };

export function generate(template, seed: string | number = 1, { content = CONTENT, dread = 0 } = {}) {
  return createDungeonGenerator(content).generateDungeon(template, createRNG(seed), { dread });
}

export const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
export const roomsOf = (floor: FloorState) => Object.values(floor.rooms);
export const typesOf = (floor: FloorState) => roomsOf(floor).map((room) => room.type);
export const monstersOf = (floor: FloorState) =>
  roomsOf(floor).flatMap(({ contents }) => (contents.type === 'combat' ? [contents] : []));

export function roomNamed(dungeon: DungeonState, authoredId: string) {
  return roomsOf(dungeon.floors[dungeon.currentFloor]).find((room) => room.authoredId === authoredId);
}

export function reachable(floor: FloorState, from: string, isOpen = (_door) => true) {
  const reached = new Set([from]);
  for (const id of reached) {
    for (const door of floor.rooms[id].connections.filter(isOpen)) reached.add(door.targetRoomId);
  }
  return reached;
}

export function valueOf<Value>(result: Result<Value, { code: string; message: string }>) {
  if (!result.success) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result.value;
}

/** The dungeon system on a bus of its own, with a hero who wins every fight on request. */
export function explore(generated: DungeonState, content = CONTENT) {
  const bus = createEventBus<DungeonState | null>(() => 7);
  const system = createDungeonSystem(content, bus);
  const { navigation } = system;
  const hero = {
    ...system,
    bus,
    dungeon: navigation.arrive(generated).dungeon,
    passes: { keys: [], flags: [] },
    room: () => currentRoomOf(hero.dungeon),
    /** By authored id, or on a generated floor by layout index. */
    idOf: (room: string | number) =>
      roomsOf(hero.dungeon.floors[hero.dungeon.currentFloor]).find((each) =>
        [each.authoredId, each.layoutIndex].includes(room),
      ).id,
    options: () => navigation.getNavigationOptions(hero.dungeon, hero.dungeon.currentRoomId, hero.passes),
    follow(result) {
      if (result.success) hero.dungeon = result.value.dungeon;
      return result;
    },
    move: (room) => hero.follow(navigation.moveToRoom(hero.dungeon, hero.idOf(room), hero.passes)),
    backtrack: (room) => hero.follow(navigation.backtrackToRoom(hero.dungeon, hero.idOf(room), hero.passes)),
    flee: () => hero.follow(navigation.fleeRoom(hero.dungeon, hero.passes)),
    descend: (descent?) => hero.follow(navigation.descendFloor(hero.dungeon, descent)),
    hear(event) {
      bus.emit(event);
      hero.dungeon = bus.drain(hero.dungeon);
    },
    endFight(fields = {}) {
      const ended = { result: 'victory', monsterId: 'base:ghoul', rank: 'basic', loot: [], wounds: 0 };
      hero.hear({ type: 'COMBAT_ENDED', roomId: hero.dungeon.currentRoomId, ...ended, ...fields });
    },
    /** Along a linear floor, winning each fight. */
    walkTo(index: number) {
      while (hero.room().layoutIndex < index) {
        valueOf(hero.move(hero.room().layoutIndex + 1));
        if (hero.room().type === 'combat') hero.endFight();
      }
    },
  };
  return hero;
}
