import { brokenFile, clashIn } from './refusal';
import { bytesIn, type FileChange, type Snapshot } from './snapshot';
import { SourceFile } from './source-file';
import { carryOver } from './text/carry-over';
import { isSameBytes } from './workspace';

/** The same changes, made to the files as they are now. Refuses where that would lose what was written since. */
export function rebase(changes: readonly FileChange[], now: Snapshot): FileChange[] {
  return changes.flatMap((change) => {
    const before = bytesIn(now, change.name);
    const isAsLeft = isSameBytes(before, change.before) || isSameBytes(before, change.after);
    const after = isAsLeft ? change.after : merged(change, now);
    return isSameBytes(before, after) ? [] : { name: change.name, before, after };
  });
}

function merged({ name, before, after }: FileChange, { sources }: Snapshot): Buffer {
  const current = sources.get(name);
  if (!current && sources.has(name)) throw brokenFile(name);
  const [from, to] = [before, after].map((bytes) => current && bytes && SourceFile.parse(name, bytes));
  const root = current?.open();
  if (!current || !root || !from || !to || !carryOver(from.open(), to.open(), root)) throw clashIn(name);
  return current.bytesWith(root);
}

export function reversed(changes: readonly FileChange[]): FileChange[] {
  return changes.map(({ name, before, after }) => ({ name, before: after, after: before })).reverse();
}
