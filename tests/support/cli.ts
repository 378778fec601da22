import { nodeInstallation } from '../../src-main/cli/node-installation';
import { runCli } from '../../src-main/cli/program';
import { Terminal } from '../../src-main/cli/terminal';
import type { Installation } from '../../src-main/host/installation';
import { ROOT } from './folders';
import { tempFolder } from './services';

/** Runs a command line in this process, on an empty data folder unless it names one. */
export function dreadward(...args: string[]) {
  return dreadwardOf(nodeInstallation(ROOT), args);
}

export async function dreadwardOf(installation: Installation, args: string[]) {
  const output = { stdout: '', stderr: '' };
  const stream = (name: keyof typeof output) => ({
    write: (text: string) => Boolean((output[name] += text)),
  });
  const status = await runCli(['--data', tempFolder(), ...args], {
    installation,
    terminal: new Terminal(stream('stdout'), stream('stderr')),
    openWindow: async () => 'closed',
  });
  return { status, ...output };
}
