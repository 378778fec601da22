import { HERO } from '../../../core/combatant';
import type { Effect } from '../../../core/content';
import {
  branchesOf,
  carryOut,
  offersOf,
  type RunState,
  settle,
  type Situation,
  type Step,
  type StepOutcome,
} from '../../../core/engine';
import { carriedItems, type ItemInstance } from '../../../core/hero';
import {
  createRoomStateManager,
  currentFloorOf,
  currentRoomOf,
  dungeonOf,
  dungeonPlaceOf,
  planFloor,
  roomOn,
} from '../../../core/places/dungeon';
import { doubtedIn } from '../conditions';
import { type Deed, deedsOn } from '../deeds';
import { type Source, subjectsOf } from '../facts';
import { perilOf } from '../lethal';
import type { Puzzle, Standing } from '../puzzle';
import { effectListsIn, entryEffectsOf, isRead, isWanted, roomsOf } from '../reading';
import { TooLargeError } from '../search';
import { counterFolding } from './counters';
import { modelOf } from './model';

/** In steps of the rules, so that every machine gives up at the same point. */
const MOST_STEPS = 40_000;

/** One way that things can stand on a floor. */
export interface Situated {
  readonly run: RunState;
  /** By layout index. */
  readonly room: number;
  /** What has been taken, killed, opened or first entered. */
  readonly done: readonly string[];
  /** The last step of a shortest play to it. */
  readonly last?: { readonly deed: Deed; readonly before: Situated };
  readonly next: { readonly deed: Deed; readonly after: Situated }[];
}

export function deedsTo(state: Situated): Deed[] {
  const deeds: Deed[] = [];
  for (let step = state.last; step; step = step.before.last) deeds.push(step.deed);
  return deeds.reverse();
}

/** Plays every command that the rules offer, through every way that its chances fall. Fights count as won. */
export class Playthrough {
  readonly model: Situation;
  /** Those that the rules offered at some time. */
  readonly offered = new Set<Deed>();
  readonly #states = new Map<string, Situated>();
  readonly #deedsByRoom = new Map<string, Map<string, Deed[]>>();
  readonly #fold: (name: string, value: number) => number;
  readonly #itemsTaken: ReadonlySet<string>;
  #steps = 0;

  constructor(
    private readonly puzzle: Puzzle,
    standing: Standing,
    private readonly source: Source,
  ) {
    this.model = modelOf(puzzle, standing, source);
    this.#fold = counterFolding(source.template);
    const effects = roomsOf(source.template).flatMap(effectListsIn).flat();
    this.#itemsTaken = new Set(
      effects.flatMap((effect) =>
        effect.type === 'takeItem' ? source.registry.get('item', effect.item).id : [],
      ),
    );
    for (const deed of deedsOn(puzzle.floor, source)) {
      const inRoom = this.#deedsByRoom.get(deed.room.id) ?? new Map<string, Deed[]>();
      const key = JSON.stringify(deed.command);
      this.#deedsByRoom.set(deed.room.id, inRoom.set(key, [...(inRoom.get(key) ?? []), deed]));
    }
  }

  /** Each state once, the nearest first. Throws where there are too many. */
  *states(): Generator<Situated> {
    const { floor, start } = this.puzzle;
    const first = planFloor(this.source.template, floor.floorNumber, this.source.registry).authoredRooms[
      start
    ];
    if (perilOf(entryEffectsOf(first), this.source) === 'sure') return;
    const arrivals = this.#outcomes(this.model.run, (step) => {
      step.place.arrive();
      return settle(step);
    });
    for (const run of arrivals) this.#stateOf(run, []);
    for (const state of this.#states.values()) {
      yield state;
      this.#playOn(state);
    }
  }

  #playOn(before: Situated): void {
    const here = { run: before.run, content: this.model.content };
    const { currentRoomId } = dungeonOf(before.run);
    for (const type of ['attack', 'take', 'chest', 'scenery', 'move'] as const) {
      for (const { command, refusal } of offersOf(here, type)) {
        const deeds = refusal
          ? undefined
          : this.#deedsByRoom.get(currentRoomId)?.get(JSON.stringify(command));
        const [first] = deeds ?? [];
        if (!deeds || !first) continue;
        const mark = command.type === 'take' ? command.itemId : `${type} ${currentRoomId}`;
        const isFind = type === 'attack' || type === 'chest';
        if (isFind && (before.done.includes(mark) || this.#giftsOf(first).length === 0)) continue;

        for (const deed of deeds) this.offered.add(deed);
        const done = isFind || type === 'take' ? [...before.done, mark] : before.done;
        const play = (step: Step): StepOutcome =>
          isFind ? this.#collect(step, first) : carryOut(step, command);
        for (const run of this.#outcomes(before.run, play)) {
          const deed = deeds.find(({ to }) => to.id === dungeonOf(run).currentRoomId);
          if (!deed || deed.needs.includes('survival')) continue;
          before.next.push({ deed, after: this.#stateOf(run, done, { deed, before }) });
        }
      }
    }
  }

  #giftsOf({ gains }: Deed): Effect[] {
    return subjectsOf('item', gains)
      .filter((item) => isWanted(item, this.source))
      .map((item) => ({ type: 'giveItem', item }));
  }

  /** A fight or a chest comes to what it is sure to give. */
  #collect(step: Step, deed: Deed): StepOutcome {
    const place = dungeonPlaceOf(step.run);
    const dungeon = createRoomStateManager().updateRoomContents(place.dungeon, deed.room.id, () => ({
      type: 'passage',
    }));
    step.update({ place: { ...place, dungeon } });
    step.apply(this.#giftsOf(deed), { self: HERO, cause: { kind: 'scenery' } });
    return settle(step);
  }

  /** Those that the hero lives through, each with the hero whole again and free to walk. */
  #outcomes(run: RunState, play: (step: Step) => StepOutcome): RunState[] {
    const { branches } = branchesOf({ run, content: this.model.content }, play);
    this.#steps += branches.length;
    if (this.#steps > MOST_STEPS) throw new TooLargeError();
    const { run: fresh } = this.model;
    return branches.flatMap(({ value: { run: after } }) => {
      if (!after.place) return [];
      const { equipment, bag, keys } = after.hero;
      const hero = { ...fresh.hero, equipment, bag: this.#fewest(bag), keys: this.#fewest(keys) };
      const flags = after.flags.filter((flag) => isRead(`flag ${flag}`, this.source)).sort();
      const counters = after.counters
        .map(({ id, value }) => ({ id, value: this.#fold(id, value) }))
        .filter(({ id, value }) => value !== 0 && !doubtedIn(this.source).has(`counter ${id}`));
      return { ...fresh, place: after.place, itemsMade: after.itemsMade, hero, flags, counters };
    });
  }

  /** A second copy matters only if one can be used up, and then no more than fill a bag. */
  #fewest(items: readonly ItemInstance[]): ItemInstance[] {
    const counts = new Map<string, number>();
    return items.filter(({ templateId }) => {
      const count = (counts.get(templateId) ?? 0) + 1;
      counts.set(templateId, count);
      return count <= (this.#itemsTaken.has(templateId) ? this.source.registry.tuning.combat.bagSize : 1);
    });
  }

  #stateOf(run: RunState, doneBefore: readonly string[], last?: Situated['last']): Situated {
    const { dungeon, usedScenery } = dungeonPlaceOf(run);
    const { id, layoutIndex: room } = currentRoomOf(dungeon);
    const isFirstEntry =
      roomOn(currentFloorOf(dungeonOf(this.model.run)), id).state === 'unexplored' &&
      !doneBefore.includes(id);
    const done = (isFirstEntry ? [...doneBefore, id] : doneBefore).toSorted();
    const items = carriedItems(run.hero).map(({ templateId }) => templateId);
    const key = JSON.stringify([room, run.flags, run.counters, items.sort(), usedScenery.toSorted(), done]);
    const state = this.#states.get(key) ?? { run, room, done, ...(last && { last }), next: [] };
    this.#states.set(key, state);
    return state;
  }
}
