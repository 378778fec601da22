import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { errorCode } from './disk-errors';
import { retryWhileBusy } from './retry';

/** One name for each file, so that a killed game leaves at most one, which the next write replaces. */
export function temporaryPath(path: string): string {
  return `${path}.tmp`;
}

/** Once this returns, the file survives a power cut. If it throws or is killed, the old file is whole. */
export function writeDurably(path: string, contents: string | Uint8Array): void {
  stage(path, contents);
  commit(path);
  flushFolder(dirname(path));
}

/**
 * What the file held is copied to `previousPath`, and not moved, so that at no moment is the file missing. Until
 * its folder is flushed, a power cut may bring the old file back.
 */
export function writeKeepingPrevious(
  path: string,
  previousPath: string,
  contents: string | Uint8Array,
): void {
  stage(path, contents);
  if (existsSync(path)) {
    retryWhileBusy(() => copyFileSync(path, temporaryPath(previousPath)));
    commit(previousPath);
  }
  commit(path);
}

export function renameIfPresent(from: string, to: string): void {
  try {
    retryWhileBusy(() => renameSync(from, to));
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

/** Puts a staged file in its place. */
export function commit(path: string): void {
  retryWhileBusy(() => renameSync(temporaryPath(path), path));
}

function stage(path: string, contents: string | Uint8Array): void {
  writeFlushed(temporaryPath(path), contents);
}

/** Writes a file that is yet to be renamed into its place. If this throws, there is no such file. */
export function writeFlushed(temporary: string, contents: string | Uint8Array): void {
  const descriptor = retryWhileBusy(() => create(temporary));
  try {
    try {
      writeFileSync(descriptor, contents);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

function create(path: string): number {
  try {
    return openSync(path, 'w');
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, 'w');
  }
}

export function flushFolder(folder: string): void {
  try {
    const descriptor = openSync(folder, 'r');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Windows and some network disks cannot flush a folder. The rename has been made all the same.
  }
}
