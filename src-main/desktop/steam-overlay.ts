import { app } from 'electron';
import type { HostServices } from '../host/services';
import { enableOverlay } from '../steam/launch';

/** Must be done before the app is ready. */
export async function prepareForOverlay({ steam, log }: HostServices): Promise<void> {
  // On Linux Steam loads its overlay into whatever it starts, and a sandboxed GPU process dies of it.
  if (process.env.LD_PRELOAD?.includes('gameoverlayrenderer')) {
    app.commandLine.appendSwitch('disable-gpu-sandbox');
  }
  const isConnected = steam.workshop.success;
  if (isConnected && !app.commandLine.hasSwitch('disable-steam-overlay')) await enableOverlay(log);
}
