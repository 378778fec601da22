import type { Preferences } from '../../src-shared/preferences';
import { api } from '../api';
import { preferences } from '../state/preferences';
import { showToast } from '../state/toasts';

const systemWantsStillness = matchMedia('(prefers-reduced-motion: reduce)');

function applyAppearance(): void {
  const { textScale = 100, typeface = 'book', motion = 'system' } = preferences.get() ?? {};
  const root = document.documentElement;
  const systemMotion = systemWantsStillness.matches ? 'reduced' : 'full';
  root.style.setProperty('--text-scale', String(textScale / 100));
  root.dataset.typeface = typeface;
  root.dataset.motion = motion === 'system' ? systemMotion : motion;
}

export async function loadPreferences(): Promise<void> {
  preferences.subscribe(applyAppearance);
  systemWantsStillness.addEventListener('change', applyAppearance);
  applyAppearance();
  const reply = await api.getPreferences(null);
  if (reply.success) preferences.set(reply.value);
}

/** Takes effect at once. The host then stores it. */
export async function changePreferences(change: Partial<Preferences>): Promise<void> {
  const current = preferences.get();
  if (!current) return;
  const next = { ...current, ...change };
  preferences.set(next);
  const reply = await api.setPreferences(next);
  if (!reply.success) showToast('error', reply.error.message);
}
