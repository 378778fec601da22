import type { RunCommand } from '../../../src-shared/commands/run';
import type { ContentRegistry } from '../../core/content';
import type { FloorNumber, SeededRNG } from '../../core/foundation';
import type { Glance } from '../../presentation/glance';

/** What a bot knows before its run. It looks entries up only by ids that it is shown, as a player learns them. */
export interface Briefing {
  readonly content: ContentRegistry;
  readonly dungeonId: string;
  /** It takes the first way out on this floor. Left out, it goes to the end. */
  readonly leaveAt?: FloorNumber;
  /** An item that an outing is for. It turns home once it has that, or is badly hurt. */
  readonly seeks?: string;
  /** Its own whims, which tell it nothing of the run's streams. */
  readonly rng: SeededRNG;
}

/** Plays one run. It answers undefined only where it finds nothing at all to do. */
export type Bot = (view: Glance) => RunCommand | undefined;
