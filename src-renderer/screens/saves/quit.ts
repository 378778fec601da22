import type { QuitQuestion } from '../../../src-shared/channels/quit';
import { t } from '../../../src-shared/words';
import { api } from '../../api';
import { createStore } from '../../state/store';
import { showToast } from '../../state/toasts';

export const quitQuestion = createStore<QuitQuestion | null>(null);

export async function refreshQuitQuestion(): Promise<void> {
  const reply = await api.getQuitQuestion(null);
  if (reply.success) quitQuestion.set(reply.value);
}

/** A desktop window is gone before the answer comes. A browser's tab stays, and must say why it is idle. */
function sayStopped(text: string): void {
  quitQuestion.set(null);
  showToast('info', text);
}

export async function quit(): Promise<void> {
  const wasAsked = quitQuestion.get() !== null;
  const reply = await api.quit(null);
  if (reply.success) sayStopped(t('The game is saved and has stopped. You can close this tab.'));
  else if (wasAsked || reply.error.code !== 'UNSAVED_PLAY') showToast('error', reply.error.message);
}

export async function quitAnyway(): Promise<void> {
  if ((await api.quitAnyway(null)).success) sayStopped(t('The game has stopped. You can close this tab.'));
}

export async function saveCopy(folder: string): Promise<void> {
  const reply = await api.saveCopy({ folder });
  if (!reply.success) showToast('error', reply.error.message);
}
