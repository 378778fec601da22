import type { Reason } from '../../core/foundation';

type EditRefusalCode =
  | 'BROKEN_FILE'
  | 'EDIT_CLASH'
  | 'INVALID_EDIT'
  | 'INVALID_ID'
  | 'INVALID_MAP'
  | 'INVALID_MEDIA'
  | 'NO_STEP'
  | 'NOT_EDITABLE'
  | 'TOO_LARGE'
  | 'UNKNOWN_ENTRY'
  | 'UNSAFE_PATH';

/** Ends a step before any of it is written. */
export class EditRefusal extends Error {
  constructor(
    readonly code: EditRefusalCode,
    readonly reason: Reason,
  ) {
    super(code);
  }
}
