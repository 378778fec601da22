import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { ROOT } from './folders';

export const BUILT_CLI = path.join(ROOT, 'out', 'main', 'cli.js');

/** Starts the built game's web host in a process of its own, and waits for its address. */
export async function startWebHost(
  args: string[],
  { cli = BUILT_CLI, cwd = ROOT, nodeFlags = [] as string[], env = {} } = {},
) {
  const child = spawn(process.execPath, [...nodeFlags, cli, 'play', '--no-open', ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  const abandon = () => child.kill();
  process.once('exit', abandon);
  const exited = once(child, 'close').finally(() => process.off('exit', abandon));
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));

  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const found = /http:\/\/127\.0\.0\.1:\d+\/\w+\//.exec(output);
      if (found) resolve(found[0]);
    });
    exited.then(() => reject(new Error(`The game did not start:\n${output}`)), reject);
  });

  return {
    url,
    child,
    output: () => output,
    exitStatus: exited.then(() => child.exitCode),
    call: async (channel: string, request: unknown = null) => {
      const response = await fetch(`${url}api/${channel}`, { method: 'POST', body: JSON.stringify(request) });
      return response.json();
    },
    stop: async (signal: NodeJS.Signals = 'SIGTERM') => {
      child.kill(signal);
      await exited;
    },
  };
}
