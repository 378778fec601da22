import { exec } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/folders';
import { tempFolder } from '../support/services';
import { startWebHost } from '../support/web-host';
import { IS_LONG } from '../support/long';

const NOT_SOURCE = ['.git', 'node_modules', 'out', 'dist', 'test-results', 'playwright-report'];

/** Without what `npm test` passes down, which would point the inner npm at this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local_prefix|npm_package_|INIT_CWD|NODE_ENV|GIT_)/.test(name),
  ),
);

async function shell(cwd: string, command: string) {
  return (await promisify(exec)(command, { cwd, env })).stdout;
}

async function tarball() {
  const folder = tempFolder();
  await shell(ROOT, `npm pack --pack-destination "${folder}"`);
  return path.join(folder, readdirSync(folder)[0]);
}

/** A repository of the working tree as it is now, committed or not. */
async function gitUrl() {
  const folder = tempFolder();
  for (const name of readdirSync(ROOT).filter((entry) => !NOT_SOURCE.includes(entry))) {
    cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  }
  const identity = '-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await shell(folder, `git init -q && git add -A && git ${identity} commit -q -m test`);
  return `git+${pathToFileURL(folder).href}`;
}

test.each([
  ["npm pack's tarball", tarball],
  // It installs every development dependency, and builds the game again.
  ...(IS_LONG ? [['a git URL', gitUrl] as const] : []),
])(
  'installed from %s, it checks, generates and plays from any folder',
  { timeout: 400_000 },
  async (_, source) => {
    const project = tempFolder({ 'package.json': { private: true } });
    await shell(project, `npm install --prefer-offline --no-audit --no-fund "${await source()}"`);
    const modules = path.join(project, 'node_modules');
    expect(existsSync(path.join(modules, 'electron'))).toBe(true);
    for (const worker of ['simulation.mjs', 'solver.mjs']) {
      expect(existsSync(path.join(modules, 'dreadward', 'out', 'worker', worker))).toBe(true);
    }

    const elsewhere = tempFolder();
    const dreadward = async (args: string) =>
      JSON.parse(
        await shell(elsewhere, `"${path.join(modules, '.bin', 'dreadward')}" ${args} --data data --json`),
      );
    expect(await dreadward('check --seeds 1')).toMatchObject({ ok: true, problems: [] });
    expect((await dreadward('generate ossuary --seed 7')).dungeon.dungeonId).toBe('base:ossuary');

    const cli = path.join(modules, 'dreadward', 'out', 'main', 'cli.js');
    const host = await startWebHost(['--data', 'data'], { cli, cwd: elsewhere });
    onTestFinished(() => host.stop());
    expect(await (await fetch(host.url)).text()).toContain('<title>Dreadward');
    const { revision } = (await host.call('getView')).value;
    const command = { type: 'startRun', dungeonId: 'base:ossuary' };
    expect((await host.call('sendCommand', { revision, command })).value.screen.kind).toBe('run');
  },
);
