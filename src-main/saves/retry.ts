import { retryifySync } from 'stubborn-utils';
import { errorCode } from './disk-errors';

/** The game stands still for this long at most. A longer hold is waited out in the background. */
const PATIENCE_MS = 250;

/** What Windows answers while a virus scanner or a sync client holds a file. */
const BUSY_CODES: readonly unknown[] = ['EPERM', 'EBUSY'];

export function retryWhileBusy<Value>(action: () => Value): Value {
  const isRetriable = (error: unknown): boolean => BUSY_CODES.includes(errorCode(error));
  return retryifySync(action, { isRetriable })({ timeout: PATIENCE_MS })();
}
