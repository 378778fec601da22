import { useEffect, useState } from 'react';
import type { Reply } from '../../../../../src-shared/channels';
import type { EditorView } from '../../../../../src-shared/views/editor';
import type { Control, FormulaFault, Pickables } from '../../../../../src-shared/views/forms';
import { api } from '../../../../api';
import { createStore, useStore } from '../../../../state/store';
import { blankFields } from '../../../../../src-shared/forms/blank';
import type { JsonObject } from '../../../../../src-shared/forms/json';

const CHECK_AFTER_MS = 150;

const forms = new Map<string, Reply<Control>>();
const pickables = createStore<{ readonly key: string; readonly value: Pickables } | null>(null);
let lastAsked: Pick<EditorView, 'key' | 'loadNumber'> | undefined;

async function askForForm(of: string): Promise<Reply<Control>> {
  const reply = forms.get(of) ?? (await api.getForm({ of }));
  if (reply.success) forms.set(of, reply);
  return reply;
}

/** A new entry of a kind, with the fields that it must have. The host makes an id of its name. */
export async function blankEntry(kind: string, name: string): Promise<JsonObject> {
  const form = await askForForm(kind);
  if (!form.success || form.value.type !== 'object') return { name };
  const { id: _, ...blank } = blankFields(form.value.fields, kind);
  return { ...blank, name };
}

export function useFormOf(of: string): Reply<Control> | undefined {
  const [answer, setAnswer] = useState<{ of: string; reply: Reply<Control> }>();
  useEffect(() => {
    void askForForm(of).then((reply) => setAnswer({ of, reply }));
  }, [of]);
  return forms.get(of) ?? (answer?.of === of ? answer.reply : undefined);
}

/** They change only with a load, so all forms share one answer for each. The last stands until the next comes. */
export function usePickables({ key, loadNumber }: EditorView): Pickables | undefined {
  const last = useStore(pickables);
  useEffect(() => {
    if (lastAsked?.key === key && (loadNumber === null || loadNumber === lastAsked.loadNumber)) return;
    const asked = (lastAsked = { key, loadNumber });
    void api.getPickables({ key }).then((reply) => {
      if (asked === lastAsked)
        pickables.set({ key, value: reply.success ? reply.value : { lists: {}, terms: [] } });
    });
  }, [key, loadNumber]);
  return last?.key === key ? last.value : undefined;
}

export interface Verdict {
  /** What was checked, which typing may have passed. */
  readonly text: string;
  readonly fault: FormulaFault | null;
}

/** `text` is null where there is no formula to check. */
export function useVerdict(
  { key, revision }: EditorView,
  text: string | null,
  hasHoles: boolean,
): Verdict | undefined {
  const [verdict, setVerdict] = useState<Verdict>();
  useEffect(() => {
    if (text === null) return undefined;
    let isWanted = true;
    const timer = setTimeout(() => {
      void api.checkFormula({ key, text, hasHoles }).then((reply) => {
        if (isWanted) setVerdict({ text, fault: reply.success ? reply.value : null });
      });
    }, CHECK_AFTER_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, revision, text, hasHoles]);
  return text === null ? undefined : verdict;
}
