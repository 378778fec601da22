import type { Message } from '../../../src-shared/words';
import { followPath } from './text/follow';
import type { Key, Path } from '../json/values';
import { clashIn } from './refusal';
import type { Scope } from './scope';
import type { OpenEntry, Workspace } from './workspace';

/** What a request has to work with. */
export interface StepContext {
  readonly workspace: Workspace;
  /** The pack as the request's author saw it. It is `workspace` unless the Studio has written since. */
  readonly seen: Workspace;
  /** As the step begins. */
  readonly scope: Scope;
}

export interface StepResult {
  /** What Undo calls it. */
  readonly label: Message;
  readonly entry: OpenEntry | undefined;
}

export interface Place {
  readonly handle: string;
  readonly path: Path;
}

/** Where a place that was seen is now. */
export function pathNow({ workspace, seen }: StepContext, { handle, path }: Place): Key[] {
  const { file, node } = workspace.entry(handle);
  const earlier = seen === workspace ? undefined : seen.find(handle);
  const followed = earlier ? followPath(earlier.node, node, path) : [...path];
  if (!followed) throw clashIn(file);
  return followed;
}
