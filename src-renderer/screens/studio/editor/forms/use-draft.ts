import { useEffect, useEffectEvent, useState } from 'react';
import type { Edit } from '../../../../../src-shared/channels/editor';
import { createStore, type Store, useStore } from '../../../../state/store';
import { editorView } from '../editor-state';
import { useForm } from './form-context';
import { placeOf, save } from './saving';
import type { Slot } from '../../../../../src-shared/forms/slots';

interface Draft {
  readonly text: string;
  /** What the file had when typing began, or when this was last saved. */
  readonly over: string;
  /** `held`: it could not be written, or the file changed under it, and the author must say which stands. */
  readonly state: 'typed' | 'left' | 'saved' | 'held';
}

export interface Typing {
  readonly text: string;
  readonly isUnsaved: boolean;
  readonly isHeld: boolean;
  readonly type: (text: string) => void;
  /** Writes it, and leaves the box as it is. */
  readonly pause: () => void;
  /** Writes it, and shows what the file then has. */
  readonly leave: () => void;
  readonly insist: () => void;
  readonly discard: () => void;
}

/** What was being typed in boxes that have gone, as they do while their file does not parse. */
const stranded = new Map<string, Store<Draft | null>>();

/** Keeps what is typed apart from the file until it is written, and never writes it over a change made elsewhere. */
export function useDraft(
  slot: Slot,
  textOf: (slot: Slot) => string,
  editsFor: (slot: Slot, text: string) => Edit[],
): Typing {
  const { view } = useForm();
  const place = view.key + placeOf(slot);
  const [store] = useState(() => stranded.get(place) ?? createStore<Draft | null>(null));
  const draft = useStore(store);
  const saved = textOf(slot);

  function update(change: Partial<Draft>): void {
    const now = store.get();
    if (now) store.set({ ...now, ...change });
  }

  async function write(): Promise<void> {
    let sent: string | undefined;
    function plan(target: Slot): Edit[] {
      const now = store.get();
      if (!now || now.state === 'held' || now.state === 'saved') return [];
      if ([now.over, now.text].includes(textOf(target))) sent = now.text;
      else update({ state: 'held' });
      return sent === undefined || sent === textOf(target) ? [] : editsFor(target, sent);
    }
    function settle(target: Slot | undefined): void {
      const now = store.get();
      if (!now || sent === undefined) return;
      const over = target ? textOf(target) : '';
      if (now.text !== sent) update({ over });
      else store.set(now.state === 'typed' ? { ...now, over, state: 'saved' } : null);
    }
    if (!(await save(slot, plan, settle))) update({ state: 'held' });
  }

  function leave(): void {
    const state = store.get()?.state;
    if (state === 'saved') store.set(null);
    if (state !== 'typed') return;
    update({ state: 'left' });
    void write();
  }

  const arrive = useEffectEvent(() => void stranded.delete(place));
  const depart = useEffectEvent(() => {
    // Where the file has changed, another row may now stand in this one's place.
    if (editorView.get()?.revision === view.revision) leave();
    else if (store.get()?.state === 'typed') update({ state: 'held' });
    if (store.get() && store.get()?.state !== 'saved') stranded.set(place, store);
  });
  useEffect(() => {
    arrive();
    return () => depart();
  }, []);

  const isUnsaved = draft !== null && draft.state !== 'saved';
  return {
    text: draft && (isUnsaved || draft.over === saved) ? draft.text : saved,
    isUnsaved,
    isHeld: draft?.state === 'held',
    type(text) {
      const now = store.get();
      const over = now && now.state !== 'saved' ? now.over : saved;
      store.set({ text, over, state: now?.state === 'held' ? 'held' : 'typed' });
    },
    pause: () => void write(),
    leave,
    insist() {
      update({ over: saved, state: 'typed' });
      leave();
    },
    discard: () => store.set(null),
  };
}
