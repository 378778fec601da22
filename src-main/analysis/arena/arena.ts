import {
  type ContentEntries,
  type ContentRegistry,
  createContentRegistry,
  dungeonSchema,
  type DungeonTemplate,
  type Trigger,
  type Tuning,
} from '../../core/content';
import { type RunState, startRun, type StepOutcome } from '../../core/engine';
import { createRoomStateManager, currentRoomOf, dungeonPlaceOf } from '../../core/places/dungeon';
import { reachableEntries } from '../../packs';

/** Who meets whom, by full ids. */
export interface Matchup {
  /** The first leads. Any others stand in place of its own escort. */
  readonly monsterIds: readonly [string, ...string[]];
  readonly heroId: string;
  /** Left out, the hero's kit. */
  readonly itemIds?: readonly string[] | undefined;
  readonly dread: number;
}

/** A matchup, with content in which it is an ordinary run. */
export interface Arena extends Matchup {
  readonly content: ContentRegistry;
  /** All that it was made from, by which to tell whether a pack's change touches it. */
  readonly source: { readonly entries: ContentEntries; readonly tuning: Tuning };
}

const ARENA_ID = 'arena:arena';

function dungeonFor({ monsterIds: [monster], itemIds }: Matchup): DungeonTemplate {
  const rooms = [
    { id: 'ring', name: 'The Ring', monster, exits: [{ direction: 'west', to: 'gate' }] },
    { id: 'gate', name: 'The Gate', type: 'stairwell' },
  ];
  const floors = [{ floor: 1, layoutType: 'authored', extractionCost: 'free', rooms }];
  return {
    ...dungeonSchema.parse({ id: ARENA_ID, name: 'The Arena', floors }),
    startingKit: itemIds && [...itemIds],
  };
}

/** The hero does not walk in, so no rule about a new room applies. */
function withoutRoomRules<Entry extends { readonly triggers: readonly Trigger[] }>(
  entries: readonly Entry[] = [],
): Entry[] {
  return entries.map((entry) => ({
    ...entry,
    triggers: entry.triggers.filter(({ on }) => on !== 'roomEntered'),
  }));
}

export function buildArena(matchup: Matchup, registry: ContentRegistry): Arena {
  const { monsterIds, heroId, itemIds = [] } = matchup;
  const [leaderId, ...escort] = monsterIds;
  const entries = reachableEntries(registry, [...monsterIds, heroId, ...itemIds]);
  const { tuning } = registry;
  const content = createContentRegistry(
    {
      ...entries,
      dungeon: [...(entries.dungeon ?? []), dungeonFor(matchup)],
      monster: entries.monster?.map((monster) =>
        monster.id === leaderId && escort.length > 0 ? { ...monster, escort } : monster,
      ),
      hero: withoutRoomRules(entries.hero),
      item: withoutRoomRules(entries.item),
      stat: withoutRoomRules(entries.stat),
    },
    // The fight is the one that was asked for: at that Dread, even against an elite, and with no phantom of Dread's own.
    { ...tuning, dread: { ...tuning.dread, elite: 0, fights: { ...tuning.dread.fights, phantoms: {} } } },
  );
  return { ...matchup, content, source: { entries, tuning } };
}

/** As if the hero had come by the gate, so that flight has somewhere to lead. */
function withWayBack(run: RunState): RunState {
  const place = run.place && dungeonPlaceOf(run);
  const gateId = place && currentRoomOf(place.dungeon).connections[0]?.targetRoomId;
  if (!place || !gateId) return run;
  const dungeon = createRoomStateManager().enterRoom(place.dungeon, gateId);
  return { ...run, place: { ...place, dungeon: { ...dungeon, previousRoomId: gateId } } };
}

/** The fight, as its first choice finds it. */
export function enterArena({ heroId, dread, content }: Arena, seed: string): StepOutcome {
  const start = startRun({ dungeonId: ARENA_ID, seed, heroId, dread, practice: true, loadout: [] }, content);
  return { ...start, run: withWayBack(start.run) };
}
