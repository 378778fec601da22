import type { Fault } from '../shapes/issues';

/** Something in an entry that loads, and that its author will not have meant. */
export interface EntryWarning extends Fault {
  readonly entryId: string;
}
