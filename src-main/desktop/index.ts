import path from 'node:path';
import { app, dialog } from 'electron';
import Store from 'electron-store';
import { runCli } from '../cli/program';
import { flushStandardStreams, standardTerminal } from '../cli/standard-streams';
import type { Installation } from '../host/installation';
import { gameArguments } from './arguments';
import { playInWindow } from './play';
import { registerScheme } from './scheme';

// This file is built as out/main/desktop.js.
const built = path.dirname(import.meta.dirname);

const installation: Installation = {
  resources: app.isPackaged ? process.resourcesPath : path.dirname(built),
  rendererFolder: path.join(built, 'renderer'),
  interfaceTemplate: path.join(built, 'main', 'interface.pot'),
  openSettingsFile: (cwd, name) => new Store({ cwd, name }),
};

registerScheme();

// Electron goes on starting only once this module has been evaluated. A command that needs no window ends before
// that, so it needs no display either. Awaiting the app's readiness here would wait for ever.
await new Promise<void>((letElectronStart) => {
  void runCli(gameArguments(process.argv, app), {
    installation,
    terminal: standardTerminal(),
    openWindow: (context) =>
      playInWindow(context, { preload: path.join(built, 'preload', 'index.cjs'), letElectronStart }),
    showLaunchError: (message) => dialog.showErrorBox('Dreadward cannot start with these options', message),
  }).then(async (status) => {
    await flushStandardStreams();
    app.exit(status);
  });
});
