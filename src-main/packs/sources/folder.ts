import {
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { sep } from 'node:path';
import { compareIds } from '../../core/foundation';
import { LIMITS } from '../limits';
import { FileFault, ProblemLog } from '../problems/problem';
import {
  faultySource,
  isClutter,
  packBudget,
  tooManyFiles,
  type PackFile,
  type PackPath,
  type PackSource,
} from './source';

/** Sorted, so that nothing depends on the order in which the disk lists them. */
export function namesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !isClutter(name))
    .sort(compareIds);
}

export function diskFile(file: string, name: string, size: number): PackFile {
  return { file, name, size, read: () => readFileSync(file) };
}

export function readRange(path: string, start: number, length: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, start));
  } finally {
    closeSync(descriptor);
  }
}

/** Follows links, and says so where one leads nowhere. */
export function statThroughLinks(path: string, code: FileFault['code']): Stats {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats) return stats;
  const isLink = lstatSync(path, { throwIfNoEntry: false });
  const reason = isLink
    ? `This links to ${readlinkSync(path)}, which does not exist.`
    : 'There is nothing here.';
  throw new FileFault(code, reason);
}

export function openFolder(place: PackPath): PackSource {
  try {
    const log = new ProblemLog();
    return { ...place, form: 'folder', files: listFiles(place.path, log), log };
  } catch (cause) {
    return faultySource(place, 'folder', cause);
  }
}

function listFiles(root: string, log: ProblemLog): PackFile[] {
  const files: PackFile[] = [];
  const spend = packBudget();
  const pending = [{ folder: root, prefix: '' }];

  for (const { folder, prefix } of pending) {
    for (const name of log.attempt(folder, () => namesIn(folder)) ?? []) {
      const path = folder + sep + name;
      const stats = log.attempt(path, () => statInside(root, folder, path));
      if (stats?.isDirectory()) pending.push({ folder: path, prefix: `${prefix}${name}/` });
      if (pending.length > LIMITS.packFiles) throw tooManyFiles();
      if (!stats?.isFile()) continue;
      spend(stats.size);
      files.push(diskFile(path, prefix + name, stats.size));
    }
  }
  return files;
}

function statInside(root: string, folder: string, path: string): Stats {
  const own = lstatSync(path);
  if (!own.isSymbolicLink()) return own;

  const stats = statThroughLinks(path, 'unreadable');
  const target = realpathSync(path) + sep;
  if (!target.startsWith(realpathSync(root) + sep)) {
    throw new FileFault('unsafe-path', `This links to ${readlinkSync(path)}, outside the pack. Copy it in.`);
  }
  if ((realpathSync(folder) + sep).startsWith(target)) {
    throw new FileFault('unsafe-path', 'This links to a folder that holds it. Remove the link.');
  }
  return stats;
}
