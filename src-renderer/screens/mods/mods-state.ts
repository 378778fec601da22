import type { Reply } from '../../../src-shared/channels';
import type { Installation, ModsView } from '../../../src-shared/channels/mods';
import { createStore } from '../../state/store';
import { showToast } from '../../state/toasts';

export type Refusal = Extract<Installation, { outcome: 'refused' }> & { readonly fileName: string };

export const modsView = createStore<ModsView | null>(null);
export const selectedKey = createStore<string | null>(null);
/** The files that could not be installed, of which the first is on show. */
export const refusals = createStore<readonly Refusal[]>([]);

/** Shows the view that the host answers with, or else why it refused. */
export async function showReply(request: Promise<Reply<ModsView>>): Promise<boolean> {
  const reply = await request;
  if (reply.success) modsView.set(reply.value);
  else showToast('error', reply.error.message);
  return reply.success;
}
