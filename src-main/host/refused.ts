import type { Reply } from '../../src-shared/channels';
import { err, type Reason } from '../core/foundation';
import { reasonText } from '../presentation/wording';

/** A refusal as the reply to a request, in the player's language. */
export function refused(refusal: { readonly code: string; readonly reason: Reason }): Reply<never> {
  return err({ code: refusal.code, message: reasonText(refusal) });
}
