import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { LaunchChoices, WindowOutcome } from './context';
import { electronEnvironment, hasDisplay, obtainElectronRuntime } from './electron-runtime';
import { onStopSignal } from './stop-signals';
import type { Terminal } from './terminal';

/** Where its sandbox or a library is missing, Electron aborts within this time. */
const START_UP_MS = 5000;
const MISSING_LIBRARY_STATUS = 127;

/** Runs the game in Electron, from the package in `root`, and waits for its window to close. */
export async function launchElectron(
  root: string,
  choices: LaunchChoices,
  terminal: Terminal,
): Promise<WindowOutcome> {
  if (!hasDisplay()) return { unavailable: 'Electron has no display here' };
  const download = terminal.progress('Fetching Electron');
  download.update(0, 1);
  const executable = await obtainElectronRuntime(root);
  download.finish();
  if (!executable) return { unavailable: "Electron's runtime is not available" };

  const startedAt = Date.now();
  const child = spawn(executable, [root, 'play', ...commandLineFor(choices)], {
    env: electronEnvironment(),
    stdio: 'inherit',
  });
  const stopListening = onStopSignal(() => child.kill());
  const started = await once(child, 'exit').then(
    () =>
      child.exitCode !== MISSING_LIBRARY_STATUS &&
      (!child.signalCode || Date.now() - startedAt > START_UP_MS),
    () => false,
  );
  stopListening();

  if (child.exitCode === 0 || (child.killed && child.exitCode === null)) return 'closed';
  return started ? 'failed' : { unavailable: 'Electron cannot start on this system' };
}

function commandLineFor({ data, mods = [], option }: LaunchChoices): string[] {
  return [
    ...(data === undefined ? [] : [`--data=${data}`]),
    ...mods.map((folder) => `--mods=${folder}`),
    ...[...(option ?? [])].map(([id, value]) => `--option=${id}=${value}`),
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}
