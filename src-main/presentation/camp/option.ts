import type { CampCommand } from '../../../src-shared/commands/camp';
import type { Option } from '../../../src-shared/views/parts';
import type { CampResult } from '../../core/camp';
import { type Face, option } from '../choices/button';
import { reasonText } from '../wording';

/** A button for a camp command. `outcome` is what the rules would answer, so it is off exactly when they refuse. */
export function campOption(
  face: Omit<Face, 'id'>,
  command: CampCommand,
  outcome?: CampResult<unknown>,
): Option {
  const button = option({ ...face, id: command.type }, command);
  return outcome?.success === false
    ? { ...button, warning: null, unavailable: reasonText(outcome.error) }
    : button;
}
