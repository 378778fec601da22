import type { HostError } from '../../../src-shared/channels';
import type { Profile } from '../../core/camp';
import { type ContentRegistry, createContentRegistry } from '../../core/content';
import type { RunState, StepOutcome } from '../../core/engine';
import type { GameEvent, Result } from '../../core/foundation';
import type { Expedition, SaveFailure, Snapshot } from '../../saves';
import type { LibraryLoad } from '../mods/proofs';

/** A saved run, with the content that it is played on. */
export interface ActiveRun {
  readonly expedition: Expedition;
  readonly snapshot: Snapshot;
  readonly content: ContentRegistry;
}

/** A saved run whose content cannot be opened. */
export interface WaitingRun {
  readonly expedition: Expedition;
  readonly failure: SaveFailure;
}

/** The Studio's throwaway run. It is never saved. */
export interface Playtest {
  /** Where playing it again begins. */
  readonly start: StepOutcome;
  readonly run: RunState;
  readonly content: ContentRegistry;
}

/** All that a session holds. A command replaces it whole, or not at all. */
export interface SessionState {
  /** As it is stored. The packs never change it: see `reconcile`. */
  readonly profile: Profile;
  readonly active: ActiveRun | null;
  readonly waiting: WaitingRun | null;
  /** While there is one, it hides the rest. */
  readonly playtest: Playtest | null;
}

/** What a command needs from outside the rules. */
export interface SessionContext {
  readonly packs: LibraryLoad;
  readonly now: number;
  readonly freshSeed: () => string;
}

export interface Transition {
  readonly state: SessionState;
  readonly events: readonly GameEvent[];
}

export type TransitionResult = Result<Transition, HostError>;

export function registryOf({ entries, tuning }: Snapshot): ContentRegistry {
  return createContentRegistry(entries, tuning);
}
