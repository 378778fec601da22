import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = path.resolve(fileURLToPath(new URL('../..', import.meta.url)));

/**
 * Runs a step of the set-up. Its output goes to standard error, which leaves standard output to the real job.
 * @param {string} failure What to say if it fails.
 * @param {readonly string[]} commandLine
 * @param {Record<string, string>} [variables]
 * @returns {void}
 */
export function runStep(failure, [command = '', ...args], variables = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npm';
  const env = { ...process.env, ...variables };
  const { status, error } = spawnSync(command, args, { cwd: ROOT, env, shell, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(error ? `${failure} ${error.message}` : failure);
  process.exit(1);
}

/**
 * The command line that starts an installed tool. It needs no shell, so it is the same on every system.
 * @param {string} packageName
 * @param {string} [binName]
 * @returns {string[]}
 */
export function tool(packageName, binName = packageName) {
  const folder = path.join(ROOT, 'node_modules', packageName);
  const { bin } = /** @type {{ bin: string | Record<string, string> }} */ (
    readJson(path.join(folder, 'package.json'))
  );
  return [process.execPath, path.join(folder, typeof bin === 'string' ? bin : (bin[binName] ?? binName))];
}

/**
 * @param {string} file
 * @returns {unknown}
 */
export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}
