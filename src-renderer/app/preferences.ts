import type { Preferences } from '../../src-shared/preferences';
import { t } from '../../src-shared/words';
import { api, onHostChange } from '../api';
import { appInfo, preferences } from '../state/preferences';
import { liveliness } from '../state/liveliness';
import { showToast } from '../state/toasts';

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

function applyAppearance(): void {
  const { textScale = 100, typeface = 'book', motion = 'system', effects } = preferences.get() ?? {};
  const root = document.documentElement;
  const systemMotion = systemReducesMotion.matches ? 'reduced' : 'full';
  root.style.setProperty('--text-scale', String(textScale / 100));
  root.dataset.typeface = typeface;
  root.dataset.effects = effects ?? 'fewer';
  root.dataset.motion = motion === 'system' ? systemMotion : motion;
  liveliness.set(root.dataset.motion === 'full' && effects === 'full' ? 'alive' : 'still');
}

/** The desktop host sizes its own window. In a browser the page must ask, and may be refused. */
function fillBrowserScreen(): void {
  const wanted = preferences.get()?.fullScreen ?? false;
  if (appInfo.get()?.host !== 'web' || wanted === (document.fullscreenElement !== null)) return;
  const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => {
    showToast('info', t('The browser would not change the screen. Press F11.'));
  });
}

let unanswered = 0;

async function fetchPreferences(): Promise<void> {
  const reply = await api.getPreferences(null);
  // While a slider is being dragged, the host's copy is behind the one on screen.
  if (reply.success && unanswered === 0) preferences.set(reply.value);
}

export async function loadPreferences(): Promise<void> {
  preferences.subscribe(applyAppearance);
  systemReducesMotion.addEventListener('change', applyAppearance);
  applyAppearance();
  const [info] = await Promise.all([api.getAppInfo(null), fetchPreferences()]);
  if (info.success) appInfo.set(info.value);

  onHostChange('preferences', () => void fetchPreferences());
  // A browser grants the full screen only in answer to a press, and leaves it on Escape by itself.
  window.addEventListener('click', fillBrowserScreen, { once: true });
  document.addEventListener('fullscreenchange', () => {
    void changePreferences({ fullScreen: document.fullscreenElement !== null });
  });
}

/** Takes effect at once. The host then stores it. */
export async function changePreferences(change: Partial<Preferences>): Promise<void> {
  const current = preferences.get();
  if (!current) return;
  const next = { ...current, ...change };
  preferences.set(next);
  if (next.fullScreen !== current.fullScreen) fillBrowserScreen();
  unanswered += 1;
  const reply = await api.setPreferences(next);
  unanswered -= 1;
  if (!reply.success) showToast('error', reply.error.message);
}
