import type { RunCommand } from '../../../../src-shared/commands/run';
import type { Glance } from '../../../presentation/glance';
import type { Outlook } from '../worth';

/** A moment between fights. */
export interface Situation {
  readonly view: Glance;
  readonly outlook: Outlook;
  readonly choices: readonly RunCommand[];
}
