import type { ContentRegistry } from '../content';
import type { SightedDoor, Sighting } from '../dread';
import type { Feature, FeatureAtHand, WayOut } from '../features';
import type { ItemInstance } from '../hero';
import type { CommandRules, Situation } from './command-rule';
import type { Step } from './open-step';
import type { RunSetup } from './setup';
import type { Place } from './state';

/** The little that fights, the bag and loot need to know of where the hero stands. */
export interface Surroundings {
  /** Names the random streams of this spot, such as `room/<id>`. */
  readonly spot: string;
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
  /** Takes a hero who has fled back the way they came. */
  retreat(): void;
  pickUp(item: ItemInstance): void;
  putDown(item: ItemInstance): void;
  /** Records what has become of the feature at hand. */
  saveFeature(feature: Feature): void;
  saveSighting(doorId: string, sighting: Sighting): void;
  /** Shows what the whole floor, or the land around, holds. */
  revealMap(): void;
  /** Called at the end of each step, to record what the hero now sees. */
  settle(): void;
}

/** A kind of place: a dungeon, or the Wilds. */
export interface PlaceRules {
  create(setup: RunSetup, dread: number, content: ContentRegistry): Place;
  /** The commands that only this kind of place has. */
  readonly commands: CommandRules;
  surroundings(situation: Situation): Surroundings;
  featureAtHand(situation: Situation): FeatureAtHand | null;
  /** Names the floor or the chunk that the hero is on. */
  area(situation: Situation): string;
  /** Every room or landmark that this run has seen from outside. */
  sightedDoors(situation: Situation): SightedDoor[];
  /** Those that are not yet entered, and that the hero can see from here. */
  doorsAtHand(situation: Situation): SightedDoor[];
  /** Null where the hero cannot leave from. */
  wayOut(situation: Situation): WayOut | null;
  canRetreat(situation: Situation): boolean;
  /** Subscribes to the step's bus: to `COMBAT_ENDED` at least, and to the two endings, which discard the place. */
  open(step: Step): PlaceActions;
}
