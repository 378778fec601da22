import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';

const LONGEST_DOWNLOAD_MS = 10 * 60_000;

/** The `electron` package's own look-up, which cannot be imported because it downloads where it finds nothing. */
export function findElectronRuntime(root: string): string | undefined {
  const folder = packageFolder(root);
  if (!folder) return undefined;
  const nameFile = path.join(folder, 'path.txt');
  const name = existsSync(nameFile) ? readFileSync(nameFile, 'utf8') : 'electron';
  const executable = path.join(process.env.ELECTRON_OVERRIDE_DIST_PATH || path.join(folder, 'dist'), name);
  return existsSync(executable) ? executable : undefined;
}

/** Finds the runtime, after having the `electron` package download it if need be. */
export async function obtainElectronRuntime(root: string): Promise<string | undefined> {
  const found = findElectronRuntime(root);
  const folder = packageFolder(root);
  if (found || !folder || process.env.ELECTRON_OVERRIDE_DIST_PATH) return found;
  const installer = path.join(folder, 'install.js');
  return promisify(execFile)(process.execPath, [installer], { timeout: LONGEST_DOWNLOAD_MS }).then(
    () => findElectronRuntime(root),
    () => undefined,
  );
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Editors built on Electron set ELECTRON_RUN_AS_NODE in their terminals, which would leave the game no window. */
export function electronEnvironment(): Record<string, string> {
  const variables = Object.entries(process.env).flatMap(([name, value]): [string, string][] =>
    value === undefined || name === 'ELECTRON_RUN_AS_NODE' ? [] : [[name, value]],
  );
  return Object.fromEntries(variables);
}

function packageFolder(root: string): string | undefined {
  try {
    return path.dirname(createRequire(path.join(root, 'package.json')).resolve('electron'));
  } catch {
    return undefined;
  }
}
