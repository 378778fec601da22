import { preferences } from '../state/preferences';
import { changePreferences } from './preferences';

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|basic render/i;

function hasGraphicsCard(): boolean {
  const context = new OffscreenCanvas(1, 1).getContext('webgl');
  if (!context) return false;
  const details = context.getExtension('WEBGL_debug_renderer_info');
  const name = String(context.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_RENDERERS.test(name);
}

/** The pick is stored, so from then on the setting is the player's. */
export function pickEffectsOnFirstLaunch(): void {
  if (preferences.get()?.effects !== null) return;
  void changePreferences({ effects: hasGraphicsCard() ? 'full' : 'fewer' });
}
