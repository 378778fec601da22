import { describeError } from '../../src-shared/describe-error';
import { msg } from '../../src-shared/words';
import type { Reason } from '../core/foundation';
import { reasonText } from '../presentation/wording';

const EXPLANATIONS = new Map([
  ['ENOSPC', msg('the disk is full')],
  ['EDQUOT', msg('the disk quota is used up')],
  ['EROFS', msg('the disk is read-only')],
  ['EACCES', msg('permission is denied')],
  ['EPERM', msg('permission is denied')],
  ['EBUSY', msg('another program is using the file')],
  ['EISDIR', msg('a folder stands where a file should be')],
  ['ENOTDIR', msg('a file stands where a folder should be')],
  ['EIO', msg('the disk reports a fault')],
]);

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function isDiskError(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error;
}

/** The cause of a failed read or write, in a player's words. */
export function causeOfDiskError(error: unknown): Reason {
  return EXPLANATIONS.get(errorCode(error) ?? '') ?? describeError(error);
}

export function describeDiskError(error: unknown): string {
  return reasonText({ reason: causeOfDiskError(error) });
}
