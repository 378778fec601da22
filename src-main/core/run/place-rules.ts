import type { ContentRegistry } from '../content/registry';
import type { DrainableBus, EventDraft, FloorNumber, SeededRNG } from '../foundation';
import type { ItemInstance } from '../items';
import type { PlaceCommand } from './commands';
import type { Verdict } from './refusal';
import type { RunSetup } from './setup';
import type { Place, RunState } from './state';

/** The little that fights, the bag and loot need to know of where the hero stands. */
export interface Surroundings {
  /** Names the random streams of this spot, such as `room/<id>`. */
  readonly site: string;
  /** How deep it counts as, for the rarity of loot. */
  readonly floor: FloorNumber;
  readonly lootMultiplier: number;
  /** The Dread at which it was first reached. */
  readonly lootDread: number;
  /** What can be picked up. */
  readonly ground: readonly ItemInstance[];
}

/** What a place does during one step. */
export interface PlaceActions {
  /** Called once, on the run's first step. */
  arrive(): void;
  /** Called only while there is no encounter. */
  obey(command: PlaceCommand): Verdict;
  /** Takes a hero who has fled back the way they came. */
  retreat(): void;
  pickUp(item: ItemInstance): void;
  putDown(item: ItemInstance): void;
  /** Shows what the whole floor, or the land around, holds. */
  revealMap(): void;
  /** Called at the end of each step, to record what the hero now sees. */
  settle(): void;
}

/** A kind of place: a dungeon, or the Wilds. */
export interface PlaceRules {
  create(setup: RunSetup, dread: number, content: ContentRegistry): Place;
  surroundings(run: RunState, content: ContentRegistry): Surroundings;
  canRetreat(run: RunState, content: ContentRegistry): boolean;
  /** Subscribes to the step's bus: to `COMBAT_ENDED` at least, and to the two endings, which discard the place. */
  open(step: Step): PlaceActions;
}

/** One command being obeyed. Rules replace `run` as they go, and never change a state in place. */
export interface Step {
  run: RunState;
  readonly content: ContentRegistry;
  readonly bus: DrainableBus<RunState>;
  readonly rules: PlaceRules;
  readonly place: PlaceActions;
  /** Emits an event, and applies what its subscribers make of it. */
  emit(event: EventDraft): void;
  stream(label: string): SeededRNG;
  surroundings(): Surroundings;
}
