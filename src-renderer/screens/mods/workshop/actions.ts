import type { Reply } from '../../../../src-shared/channels';
import type { PublishPackRequest } from '../../../../src-shared/channels/steam';
import { api } from '../../../api';
import { showToast } from '../../../state/toasts';

export function publish(request: PublishPackRequest): void {
  void api.publishPack(request).then(showRefusal);
}

/** An item's page, or with null the game's own Workshop. */
export function openPage(itemId: string | null): void {
  void api.openWorkshopPage({ itemId }).then(showRefusal);
}

function showRefusal(reply: Reply<unknown>): void {
  if (!reply.success) showToast('error', reply.error.message);
}
