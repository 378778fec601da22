export { addMedia } from './add-media';
export { applyEdits } from './apply-edits';
export { beneathOf } from './beneath';
export { beginPatch } from './entries';
export { newPackFiles } from './new-pack';
export { rebase, reversed } from './rebase';
export { clashIn, EditRefusal } from './refusal';
export { renameEntry } from './rename';
export { renameRoom } from './rename-member';
export { nameOf, Scope } from './scope';
export {
  type Fields,
  type FileChange,
  foresee,
  isMediaName,
  type Snapshot,
  type SourceEntry,
  takeSnapshot,
} from './snapshot';
export type { StepContext, StepResult } from './step';
export { followPath } from './text/follow';
export { isSameBytes, Workspace } from './workspace';
