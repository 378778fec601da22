import { spawn } from 'node:child_process';
import { once } from 'node:events';
import './prepare.js';
import { ROOT, tool } from './setup/processes.js';

/** @typedef {{ name: string, commandLine: readonly string[] }} Check */

const LINT = [...tool('oxlint'), '-c', 'oxlint.config.js'];

/** @type {Check[]} */
const STATIC_CHECKS = [
  { name: 'format', commandLine: [...tool('oxfmt'), '--check'] },
  ...['main', 'renderer', 'scripts'].map((part) => ({
    name: `types (${part})`,
    commandLine: [...tool('@typescript/native-preview', 'tsgo'), '-p', `tsconfig.${part}.json`],
  })),
  { name: 'lint (source)', commandLine: [...LINT, '--type-aware', 'src-main', 'src-renderer', 'src-shared'] },
  { name: 'lint (tests and scripts)', commandLine: [...LINT, '--ignore-pattern', 'src-*'] },
  { name: 'dead code', commandLine: tool('knip') },
];
const UNIT_TESTS = { name: 'unit tests', commandLine: [...tool('vitest'), 'run'] };
const END_TO_END = {
  name: 'end-to-end tests',
  commandLine: [...tool('@playwright/test', 'playwright'), 'test'],
};

/**
 * @param {readonly Check[]} checks
 * @returns {Promise<{ passed: boolean, line: string }[]>}
 */
async function runInTurn(checks) {
  const results = [];
  for (const { name, commandLine } of checks) {
    const [command = '', ...args] = commandLine;
    const started = performance.now();
    const child = spawn(command, args, { cwd: ROOT, stdio: ['ignore', 'inherit', 'inherit'] });
    await once(child, 'close');
    const passed = child.exitCode === 0;
    const seconds = Math.round((performance.now() - started) / 1000);
    results.push({ passed, line: `${passed ? 'passed' : 'FAILED'}  ${name} (${seconds} s)` });
  }
  return results;
}

// The static checks keep one core busy, so they run beside the unit tests. The browser gets the machine to itself.
const results = (await Promise.all([runInTurn(STATIC_CHECKS), runInTurn([UNIT_TESTS])])).flat();
results.push(...(await runInTurn([END_TO_END])));

console.log(`\n${results.map(({ line }) => line).join('\n')}`);
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
