import { msg, phrase } from '../../../src-shared/words';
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

export const ID_RULE = msg('An id is made of a-z, 0-9, _ and -, such as cave_eel.');
export const NOT_OWN = msg('Only what this pack makes can be renamed.');

/** Ends a step before any of it is written. */
export class EditRefusal extends Error {
  constructor(
    readonly code: EditRefusalCode,
    readonly reason: Reason,
  ) {
    super(code);
  }
}

export function brokenFile(file: string): EditRefusal {
  return new EditRefusal(
    'BROKEN_FILE',
    phrase('{file} cannot be read, so the Studio leaves it alone. Mend it in a text editor.', { file }),
  );
}

export function clashIn(file: string): EditRefusal {
  return new EditRefusal(
    'EDIT_CLASH',
    phrase('That part of {file} has just been changed, so this edit was not made.', { file }),
  );
}

export function tooLarge(file: string): EditRefusal {
  return new EditRefusal(
    'TOO_LARGE',
    phrase('With that, {file} would be past the limits of a pack.', { file }),
  );
}

export function notLoaded(id: string): EditRefusal {
  return new EditRefusal('UNKNOWN_ENTRY', phrase('{id} is not loaded.', { id }));
}
