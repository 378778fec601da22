import { useEffect } from 'react';
import type { Reply } from '../../../../src-shared/channels';
import type { Edited } from '../../../../src-shared/channels/editor';
import type { EditorView, JsonPath } from '../../../../src-shared/views/editor';
import { api, onHostChange } from '../../../api';
import { createStore } from '../../../state/store';
import { showToast } from '../../../state/toasts';
import { pick } from '../arena-state';

/** An entry, or a value in one. */
export interface Place {
  readonly handle: string;
  readonly path: JsonPath;
}

// These outlive the screen, so that it is as it was left when a playtest ends.
export const editorView = createStore<EditorView | null>(null);
export const editorTab = createStore<'map' | 'entries' | 'arena' | 'problems'>('map');
export const openPlace = createStore<Place | null>(null);

let queue: Promise<unknown> = Promise.resolve();

/** Asks after every earlier request has been answered, so that quick edits keep their order. Null where it is refused. */
export function inTurn<Value>(
  ask: (view: EditorView) => Promise<Reply<Value>>,
  take: (value: Value) => void = () => {},
): Promise<Value | null> {
  const key = editorView.get()?.key;
  const turn = queue.then(async () => {
    const view = editorView.get();
    if (!view || view.key !== key) return null;
    const reply = await ask(view);
    if (!reply.success) showToast('error', reply.error.message);
    else if (editorView.get()?.key === key) take(reply.value);
    return reply.success ? reply.value : null;
  });
  queue = turn.catch(() => null);
  return turn;
}

export function sendEdit<Answer extends { readonly view: EditorView }>(
  ask: (view: EditorView) => Promise<Reply<Answer>>,
): Promise<Answer | null> {
  return inTurn(ask, ({ view }) => editorView.set(view));
}

export function showPlace(place: Place): void {
  openPlace.set(place);
  editorTab.set('entries');
}

/** Sends an edit, and opens the entry that it makes or renames. */
export function sendEditAndShow(ask: (view: EditorView) => Promise<Reply<Edited>>): Promise<Edited | null> {
  return inTurn(ask, ({ view, handle }) => {
    editorView.set(view);
    if (handle !== null) showPlace({ handle, path: [] });
  });
}

export function tryInArena(monsterId: string): void {
  pick({ monsterIds: [monsterId] });
  editorTab.set('arena');
}

/** Follows the files, whoever changes them. */
export function useLivePack(): void {
  useEffect(() => {
    let isWaiting = false;
    function refresh(): void {
      if (isWaiting) return;
      isWaiting = true;
      void inTurn(({ key }) => {
        isWaiting = false;
        return api.getEditor({ key });
      }, editorView.set);
    }
    refresh();
    return onHostChange('packs', refresh);
  }, []);
}
