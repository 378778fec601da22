import { mkdirSync } from 'node:fs';
import path from 'node:path';
import type { BrowserWindow } from 'electron';
import { app, dialog, Menu, session } from 'electron';
import { describeError } from '../../src-shared/describe-error';
import { DESKTOP_ADDRESS } from '../../src-shared/bridge';
import type { CommandContext, WindowOutcome } from '../cli/context';
import { hostServices } from '../cli/host-services';
import { type GameHost, openGameHost } from '../host/game-host';
import type { HostServices, Log } from '../host/services';
import { createAssetReader } from '../host/assets';
import { restartThroughSteam } from '../steam/launch';
import { confinePage, confineSession } from './confinement';
import { serveChannels } from './ipc';
import { macMenu } from './menu';
import { serveAssets } from './scheme';
import { desktopShell } from './shell';
import { prepareForOverlay } from './steam-overlay';
import { createWindow } from './window';

interface Entry {
  readonly preload: string;
  /** Until this is called Electron does not become ready, so Chromium's switches can still be set. */
  readonly letElectronStart: () => void;
}

/** Resolves once the player has quit and everything is written. */
export async function playInWindow(
  context: CommandContext,
  { preload, letElectronStart }: Entry,
): Promise<WindowOutcome> {
  const { folders, log } = context.services();
  try {
    if (isUsualLaunch(context) && (await restartThroughSteam(folders.configs, log))) return 'closed';
    prepareApp(folders.data);
    if (!app.requestSingleInstanceLock()) {
      context.terminal.warn(`Dreadward is already running on ${folders.data}. Its window has been raised.`);
      return 'failed';
    }
    const services = await hostServices(context.services(), desktopShell);
    await prepareForOverlay(services);
    letElectronStart();
    const loss = await runUntilQuit(context, services, preload);
    if (loss === null) return 'closed';
    context.terminal.warn(loss);
    return 'failed';
  } catch (cause) {
    log.error('The game could not run.', cause);
    letElectronStart();
    // Before this, Linux would print the message where nobody looks.
    await app.whenReady();
    dialog.showErrorBox('Dreadward cannot run', describeError(cause));
    throw cause;
  }
}

/** A restart through Steam would drop `--data`, `--mods` and `--option`. */
function isUsualLaunch(context: CommandContext): boolean {
  const { data, mods, option } = context.launchChoices();
  return data === undefined && mods === undefined && option === undefined;
}

/** All of this must be done before the app is ready. */
function prepareApp(dataFolder: string): void {
  const chromiumFolder = path.join(dataFolder, 'chromium');
  mkdirSync(chromiumFolder, { recursive: true });
  app.setPath('userData', chromiumFolder);
  // Looking for a proxy is a network request too.
  app.commandLine.appendSwitch('no-proxy-server');
  setMenu();
}

function setMenu(): void {
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate(macMenu()) : null);
}

/** Resolves to what was played and could not be saved, in words, or to null. */
async function runUntilQuit(
  context: CommandContext,
  services: HostServices,
  preload: string,
): Promise<string | null> {
  const quitting = holdQuit();
  const host = await openGameHost(services);
  try {
    await app.whenReady();
    // Only now is the player's language known.
    host.inLanguage(setMenu);
    const { rendererFolder } = context.installation;
    const address = pageAddress();
    confineSession(session.defaultSession, address);
    serveAssets(createAssetReader(rendererFolder, host.readMedia));
    serveChannels(host.handle, address);

    const window = createWindow(services, { preload, icon: path.join(rendererFolder, 'icon.png') });
    confinePage(window.webContents, address);
    recoverFromCrash(window, services.log);
    askBeforeClosing(window, host);
    app.on('second-instance', () => raise(window));
    // A reload or an early quit interrupts the load, and neither is a reason to stop.
    window
      .loadURL(address)
      .catch((cause: unknown) => services.log.warn('The page did not finish loading.', cause));
    await quitting;
  } finally {
    await host.close();
  }
  return host.describeLoss();
}

/** Every way to quit closes the window first. The page asks the question, so a page that has crashed is let go. */
function askBeforeClosing(window: BrowserWindow, host: GameHost): void {
  window.on('close', (event) => {
    if (host.mayQuit() || window.webContents.isCrashed()) return;
    event.preventDefault();
    raise(window);
  });
}

/** Resolves when Electron would quit, and stops it from doing so: the entry point exits once the host has closed. */
function holdQuit(): Promise<void> {
  app.on('window-all-closed', () => app.quit());
  return new Promise((resolve) => {
    app.on('will-quit', (event) => {
      event.preventDefault();
      resolve();
    });
  });
}

/** `npm run dev` serves the page from Vite. A packaged game takes no such advice from its environment. */
function pageAddress(): string {
  const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
  return developmentServer ? new URL(developmentServer).href : DESKTOP_ADDRESS;
}

/** The page holds no state, so a reload loses nothing. Only once, since a crash that repeats would loop. */
function recoverFromCrash({ webContents }: BrowserWindow, log: Log): void {
  webContents.on('render-process-gone', (_, { reason }) => log.error(`The page's process ended: ${reason}.`));
  webContents.once('render-process-gone', () => webContents.reload());
}

function raise(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
}
