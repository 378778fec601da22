import { HERO, maxHealthOf } from '../../../core/combatant';
import {
  type AuthoredRoom,
  type ContentKind,
  type ContentRegistry,
  createContentRegistry,
  type Effect,
  isRepeatable,
  kitOf,
  LARGEST_NUMBER,
  type Scenery,
  type SceneryUse,
  type Trigger,
} from '../../../core/content';
import { type RunState, type Situation, startRun } from '../../../core/engine';
import { byId } from '../../../core/foundation';
import { outfitHero } from '../../../core/hero';
import {
  type FloorState,
  planFloor,
  type RoomConnection,
  type RoomInstanceState,
} from '../../../core/places/dungeon';
import { isDecidable, isFollowed, isInDoubt } from '../conditions';
import { factsRequired, itemsGivenBy, type Source, subjectsOf, sureSpoils } from '../facts';
import { perilOf } from '../lethal';
import { factsIn, type Puzzle, type Standing } from '../puzzle';
import { isWanted, matters } from '../reading';

const KINDS_CHANGED: readonly ContentKind[] = ['dungeon', 'hero', 'item', 'stat'];

/** Those that bear on the way, with loot and fights as the items that they are sure to give. */
function tellingEffects(effects: readonly Effect[], source: Source): Effect[] {
  const isHarmKept = perilOf(effects, source) === 'byState';
  return effects.flatMap((effect): Effect[] => {
    if (effect.type === 'health') return isHarmKept ? [effect] : [];
    if (!matters(effect, source)) return [];
    // A loss counts even where it is only possible.
    if (!isFollowed(effect, source))
      return effect.type === 'takeItem' ? [{ ...effect, if: undefined, chance: 0.5 }] : [];
    if (effect.type !== 'giveItem' && effect.type !== 'loot' && effect.type !== 'fight') return [effect];
    return itemsGivenBy(effect, source).map((item) => ({
      type: 'giveItem',
      item,
      if: effect.if,
      chance: effect.chance,
    }));
  });
}

function ifDecidable(condition: string | undefined, source: Source): string | undefined {
  return condition !== undefined && isDecidable(condition, source) ? condition : undefined;
}

function ifKnown(flag: string | undefined, source: Source): string | undefined {
  return flag === undefined || isInDoubt(`flag ${flag}`, source) ? undefined : flag;
}

function tellingUse<Use extends SceneryUse>(use: Use, source: Source): Use[] {
  const effects = tellingEffects(use.effects, source);
  if (!factsRequired(use.requires, source) || (use.to === undefined && effects.length === 0)) return [];
  const { item, flag, notFlag, if: condition } = use.requires;
  const requires = {
    item: item && source.registry.get('item', item).id,
    flag: ifKnown(flag, source),
    notFlag: ifKnown(notFlag, source),
    if: ifDecidable(condition, source),
  };
  return [{ ...use, requires, effects, repeat: isRepeatable(use) }];
}

function tellingRoom(room: AuthoredRoom, source: Source): AuthoredRoom {
  const scenery = room.scenery.map((each): Scenery => ({
    ...each,
    use: each.use && tellingUse(each.use, source)[0],
    uses: each.uses?.flatMap((use) => tellingUse(use, source)),
  }));
  return {
    ...room,
    scenery,
    onFirstEnter: tellingEffects(room.onFirstEnter, source),
    onEnter: tellingEffects(room.onEnter, source),
  };
}

function withoutTriggers<Entry extends { readonly triggers: readonly Trigger[] }>(
  entries: readonly Entry[],
): Entry[] {
  return entries.map((entry) => ({ ...entry, triggers: [] }));
}

/** The content with these rooms, in which nothing happens unasked and the bag is never full. */
function quietContent(
  rooms: AuthoredRoom[],
  floorNumber: number,
  { template, registry }: Source,
): ContentRegistry {
  const floors = template.floors.map((floor) => (floor.floor === floorNumber ? { ...floor, rooms } : floor));
  const changed = createContentRegistry(
    {
      dungeon: [{ ...template, floors, triggers: [], blessings: [], dread: { perRoom: 0, perTurn: 0 } }],
      hero: withoutTriggers(registry.withDisabled('hero')),
      item: withoutTriggers(registry.withDisabled('item')),
      stat: withoutTriggers(registry.withDisabled('stat')),
    },
    { ...registry.tuning, combat: { ...registry.tuning.combat, bagSize: LARGEST_NUMBER } },
  );
  const holding = (kind: ContentKind): ContentRegistry => (KINDS_CHANGED.includes(kind) ? changed : registry);
  return {
    tuning: changed.tuning,
    find: (kind, id) => holding(kind).find(kind, id),
    get: (kind, id) => holding(kind).get(kind, id),
    all: (kind) => holding(kind).all(kind),
    withDisabled: (kind) => holding(kind).withDisabled(kind),
  };
}

function tellingDoor(door: RoomConnection, source: Source): RoomConnection {
  return {
    ...door,
    flag: ifKnown(door.flag, source),
    if: ifDecidable(door.if, source),
    hiddenUntil: ifDecidable(door.hiddenUntil, source),
    effects: door.effects && tellingEffects(door.effects, source),
  };
}

/** A room is new only if that makes a difference, and its monster lives only if it carries something. */
function tellingState(
  room: RoomInstanceState,
  authored: AuthoredRoom | undefined,
  source: Source,
): RoomInstanceState {
  const { contents } = room;
  const carries = subjectsOf('item', sureSpoils(room, source)).some((id) => isWanted(id, source));
  return {
    ...room,
    state: authored?.onFirstEnter.length ? 'unexplored' : 'cleared',
    contents: 'defeated' in contents && !carries ? { type: 'passage' } : contents,
    items: room.items.filter(({ templateId }) => isWanted(templateId, source)),
    connections: room.connections.map((door) => tellingDoor(door, source)),
  };
}

function itemsOnArrival(puzzle: Puzzle, { held }: Standing, source: Source): readonly string[] {
  const kit = kitOf(source.template, source.registry);
  if (puzzle.floor.floorNumber === 1) return kit;
  const facts = factsIn(held, puzzle);
  return [
    ...kit.filter((id) => !isWanted(id, source)),
    ...new Set([...subjectsOf('item', facts), ...subjectsOf('key', facts)]),
  ];
}

/**
 * A run at the door of a floor, for the real rules to play. All that cannot bear on the way through is left out, and
 * whatever hangs on something that cannot be known stands open.
 */
export function modelOf(puzzle: Puzzle, standing: Standing, source: Source): Situation {
  const { floorNumber, startRoomId } = puzzle.floor;
  const authored = planFloor(source.template, floorNumber, source.registry).authoredRooms.map((room) =>
    tellingRoom(room, source),
  );
  const content = quietContent(authored, floorNumber, source);
  const { id: dungeonId } = source.template;
  const { run: fresh } = startRun({ dungeonId, seed: '1', practice: true, loadout: [] }, content);
  const { hero } = outfitHero(fresh.hero.templateId, itemsOnArrival(puzzle, standing, source), [], content);

  // Plays may differ in which light they bring from above.
  const bringsLight = floorNumber > 1 && factsIn(standing.held, puzzle).includes('light');
  const rooms = puzzle.rooms.map((room) => ({
    ...tellingState(room, authored[room.layoutIndex], source),
    ...(bringsLight && { dark: undefined }),
  }));
  const floor: FloorState = { ...puzzle.floor, rooms: byId(rooms) };
  const run: RunState = {
    ...fresh,
    hero,
    floor: floorNumber,
    flags: standing.flags,
    counters: standing.counters,
    encounter: null,
    waiting: [],
    ending: null,
    log: [],
    place: {
      kind: 'dungeon',
      dungeon: {
        dungeonId,
        currentFloor: floorNumber,
        currentRoomId: startRoomId,
        previousRoomId: null,
        floors: { [floorNumber]: floor },
        watcherActive: false,
        watcherCombat: null,
      },
      sightings: {},
      entries: Object.fromEntries(rooms.map(({ id }, visit) => [id, { visit, dread: 0 }])),
      usedScenery: [],
    },
  };
  return { content, run: { ...run, hero: { ...hero, health: maxHealthOf({ run, content }, HERO) } } };
}
