import { describeError } from '../../src-shared/describe-error';

const EXPLANATIONS = new Map([
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk quota is used up'],
  ['EROFS', 'the disk is read-only'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EBUSY', 'another program is using the file'],
  ['EISDIR', 'a folder stands where a file should be'],
  ['ENOTDIR', 'a file stands where a folder should be'],
  ['EIO', 'the disk reports a fault'],
]);

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function isDiskError(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error;
}

/** The cause of a failed read or write, in a player's words. */
export function describeDiskError(error: unknown): string {
  return EXPLANATIONS.get(errorCode(error) ?? '') ?? describeError(error);
}
