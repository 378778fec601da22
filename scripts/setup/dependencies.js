import { existsSync, lstatSync } from 'node:fs';
import path from 'node:path';
import { readJson, ROOT, runStep } from './processes.js';

/** The last three undo what an outer `npm install --global` or `npm pack --dry-run` passes down. */
const INSTALL_FLAGS = [
  '--ignore-scripts',
  '--no-audit',
  '--no-fund',
  '--loglevel=error',
  '--include=dev',
  '--global=false',
  '--dry-run=false',
];

/** @returns {void} */
export function ensureDependencies() {
  // The build's tools fail on every Node that cannot require an ES module: 21 and early 22, as well as the old ones.
  if (!process.features.require_module) {
    const { engines } = /** @type {{ engines: { node: string } }} */ (
      readJson(path.join(ROOT, 'package.json'))
    );
    console.error(`Dreadward needs Node ${engines.node}, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (!needsInstall(ROOT)) return;
  console.error('Installing dependencies...');
  runStep('The dependencies could not be installed.', ['npm', 'ci', ...INSTALL_FLAGS]);
}

/**
 * @param {string} root
 * @returns {boolean}
 */
export function needsInstall(root) {
  const modules = path.join(root, 'node_modules');
  // A linked folder belongs to another checkout, and installing would empty it.
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return false;

  // npm writes this record last, so an interrupted install has none.
  const record = path.join(modules, '.package-lock.json');
  if (!existsSync(record)) return true;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(path.join(root, 'package-lock.json'))).some(
    ([name, wanted]) => name !== '' && !wanted.optional && installed[name]?.version !== wanted.version,
  );
}

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * @param {string} lockfile
 * @returns {Packages}
 */
function packagesIn(lockfile) {
  return /** @type {{ packages: Packages }} */ (readJson(lockfile)).packages;
}
