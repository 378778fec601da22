import type { I18n } from '@lingui/core';
import type { LanguageView } from '../../src-shared/channels/platform';
import { createLanguage, setLanguageSource } from '../../src-shared/words';
import { api, onHostChange } from '../api';
import { createStore } from '../state/store';

/** Null until the host has answered. */
export const language = createStore<(LanguageView & { readonly words: I18n }) | null>(null);

let asked = 0;

async function fetchLanguage(): Promise<void> {
  const request = ++asked;
  const reply = await api.getLanguage(null);
  if (!reply.success || request !== asked) return;
  const { tag, locale, messages } = reply.value;
  document.documentElement.lang = tag;
  language.set({ ...reply.value, words: createLanguage(locale, messages) });
}

export async function loadLanguage(): Promise<void> {
  setLanguageSource(() => language.get()?.words);
  await fetchLanguage();
  for (const topic of ['language', 'packs'] as const) onHostChange(topic, () => void fetchLanguage());
}
