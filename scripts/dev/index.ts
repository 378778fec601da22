import { hasDisplay, obtainElectronRuntime } from '../../src-main/cli/electron-runtime';
import { forgetBuild } from '../setup/build.js';
import { ROOT, runStep, tool } from '../setup/processes.js';
import { developInBrowser } from './browser';

const args = process.argv.slice(2);
const wantsWindow = !args.includes('--browser');
forgetBuild();

const electron = wantsWindow && hasDisplay() ? await obtainElectronRuntime(ROOT) : undefined;
if (electron) {
  runStep('The game stopped with an error.', [...tool('electron-vite'), 'dev', '--watch', '--', ...args], {
    ELECTRON_EXEC_PATH: electron,
  });
} else {
  if (wantsWindow) console.error('Electron cannot run here, so the game is served to your browser instead.');
  await developInBrowser(args);
}
