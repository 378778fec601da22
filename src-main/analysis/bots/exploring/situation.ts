import type { Option } from '../../../../src-shared/views/parts';
import type { Decision } from '../../../presentation';
import type { Outlook } from '../worth';

/** A moment between fights. */
export interface Situation {
  readonly view: Decision;
  readonly outlook: Outlook;
  /** The buttons that can be pressed. */
  readonly options: readonly Option[];
  /** Those that cannot. */
  readonly barred: readonly Option[];
}
