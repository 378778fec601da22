import type { Reply } from '../../../src-shared/channels';
import type { ModsView, ProblemView } from '../../../src-shared/channels/mods';
import { createStore } from '../../state/store';
import { showToast } from '../../state/toasts';

/** Why a file was not installed, or what installing it did to other packs. */
export interface InstallReport {
  readonly title: string;
  readonly lines: readonly string[];
  readonly problems: readonly ProblemView[];
}

export const modsView = createStore<ModsView | null>(null);
export const selectedKey = createStore<string | null>(null);
/** The first is on show. */
export const installReports = createStore<readonly InstallReport[]>([]);

/** Shows the view that the host answers with, or else why it refused. */
export async function showReply(request: Promise<Reply<ModsView>>): Promise<boolean> {
  const reply = await request;
  if (reply.success) modsView.set(reply.value);
  else showToast('error', reply.error.message);
  return reply.success;
}
