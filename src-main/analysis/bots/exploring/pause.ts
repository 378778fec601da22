import type { RunCommand } from '../../../../src-shared/commands/run';
import type { Glance } from '../../../presentation/glance';
import type { Retreat } from '../fighting/brawl';
import type { Outlook } from '../worth/prices';

/** A moment between fights. */
export interface Pause {
  readonly view: Glance;
  readonly outlook: Outlook;
}

/** Finds the way through one kind of place. */
export interface Guide {
  /** What flight from a fight would come to, where its last command led. */
  readonly retreat: Retreat;
  /** The way out, if it is here and the time has come. */
  leave(pause: Pause): RunCommand | undefined;
  goOn(pause: Pause): RunCommand | undefined;
}
