import { lstatSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { phrase } from '../../../src-shared/words';
import { clashIn, EditRefusal, type FileChange, isSameBytes } from '../../packs/editing';
import { flushFolder, retryWhileBusy, writeFlushed } from '../../saves';

interface Write extends FileChange {
  readonly path: string;
}

/**
 * Every file is written beside its place before any takes it, so a kill leaves each one whole, and a fault of the
 * disk leaves the pack as it was. Refuses where a file is no longer what the change began with.
 */
export function writeChanges(folder: string, changes: readonly FileChange[]): void {
  // What is named comes before what names it, and goes after it.
  const rank = ({ before, after }: FileChange): number => Number(!after) - Number(!before);
  const writes = changes
    .map((change): Write => ({ ...change, path: pathInside(folder, change.name) }))
    .sort((a, b) => rank(a) - rank(b));
  const done: Write[] = [];
  try {
    for (const { path, after } of writes) stage(path, after);
    for (const write of writes) {
      if (!isSameBytes(bytesAt(write.path), write.before)) throw clashIn(write.name);
      commit(write.path, write.after);
      done.push(write);
    }
  } catch (cause) {
    for (const { path } of writes) rmSync(stagedPath(path), { force: true });
    for (const { path, before } of done.reverse()) {
      stage(path, before);
      commit(path, before);
    }
    throw cause;
  }
  for (const each of new Set(writes.map(({ path }) => dirname(path)))) flushFolder(each);
}

function bytesAt(path: string): Buffer | undefined {
  return lstatSync(path, { throwIfNoEntry: false }) && readFileSync(path);
}

/** The loader, the watcher and a zip all pass over a name that begins with a dot. */
export function stagedPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.studio.tmp`);
}

function stage(path: string, bytes: Buffer | undefined): void {
  // What a kill left there may be anything, and a link would be written through.
  rmSync(stagedPath(path), { force: true });
  if (bytes) writeFlushed(stagedPath(path), bytes);
}

function commit(path: string, bytes: Buffer | undefined): void {
  retryWhileBusy(() => (bytes ? renameSync(stagedPath(path), path) : rmSync(path)));
}

function throughLinks(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  return join(throughLinks(dirname(path)), basename(path));
}

function pathInside(folder: string, name: string): string {
  const path = throughLinks(join(folder, name));
  if (path.startsWith(realpathSync(folder) + sep)) return path;
  throw new EditRefusal(
    'UNSAFE_PATH',
    phrase('{file} leads out of the pack, so the Studio does not write it.', { file: name }),
  );
}
