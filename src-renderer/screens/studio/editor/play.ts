import type { WrittenEntry } from '../../../../src-shared/views/editor';
import { t } from '../../../../src-shared/words';
import { api } from '../../../api';
import { showToast } from '../../../state/toasts';
import { playFrom, shownSubject } from '../studio-state';
import { editorTab, editorView, inTurn } from './editor-state';
import { playedFloors } from './map/verdict';

/** Starts a playtest of the dungeon with every edit so far, from its first room or from a drawn one. */
export async function play(entry: WrittenEntry, from?: { floor: number; roomId: string }): Promise<void> {
  const view = await inTurn(({ key }) => api.getEditor({ key }), editorView.set);
  const studio = await inTurn(() => api.getStudio({ ...shownSubject(), dungeonId: entry.id }));
  if (!studio || !view) return;
  const floor = playedFloors(studio, view, entry)[(from?.floor ?? 1) - 1];
  const roomId = from
    ? floor?.drawnRooms[from.roomId]
    : floor?.map.rooms.find(({ state }) => state === 'here')?.id;
  if (roomId !== undefined) {
    await playFrom(studio.dungeonId, roomId);
  } else {
    showToast('error', t('The game has not loaded this dungeon, so it cannot be played yet.'));
    editorTab.set('problems');
  }
}
