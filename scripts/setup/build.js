import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, runStep, tool } from './processes.js';

const INPUTS = [
  'src-main',
  'src-renderer',
  'src-shared',
  'scripts',
  'configs/dungeon.json',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
];

const STAMP = path.join(ROOT, 'out', 'built-from.txt');

/** @returns {void} */
export function build() {
  const sources = fingerprint();
  forgetBuild();
  // A test runner's NODE_ENV would otherwise select React's development build.
  runStep('The build failed.', [...tool('electron-vite'), 'build', '--logLevel', 'warn'], {
    NODE_ENV: 'production',
  });
  writeFileSync(STAMP, sources);
}

/**
 * Builds only where a source has changed since the last build.
 * @returns {void}
 */
export function ensureBuild() {
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint()) return;
  console.error('Building...');
  build();
}

/**
 * For whatever else writes to `out/`.
 * @returns {void}
 */
export function forgetBuild() {
  rmSync(STAMP, { force: true });
}

/** @returns {string} */
function fingerprint() {
  const hash = createHash('sha256');
  for (const file of INPUTS.flatMap(filesUnder)) {
    hash.update(`${file}\0`).update(readFileSync(path.join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} name
 * @returns {string[]}
 */
function filesUnder(name) {
  const file = path.join(ROOT, name);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [name] : [];
  return readdirSync(file).flatMap((child) => filesUnder(`${name}/${child}`));
}
