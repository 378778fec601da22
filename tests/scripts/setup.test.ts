import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { lenientConfigs } from '../../scripts/build/lenient-configs';
import { needsInstall } from '../../scripts/setup/dependencies.js';
import { ROOT } from '../support/folders';
import { tempFolder } from '../support/services';

const lock = {
  packages: {
    '': {},
    'node_modules/a': { version: '2.0.0' },
    'node_modules/b': { version: '1.0.0', optional: true },
  },
};
const installed = (version: string) => ({
  'node_modules/.package-lock.json': { packages: { 'node_modules/a': { version } } },
});

test.each([
  ['a fresh clone', {}, true],
  ['an interrupted install', { 'node_modules/a/index.js': '' }, true],
  ['an older install', installed('1.0.0'), true],
  ['a whole install, without what is optional', installed('2.0.0'), false],
])('whether %s needs an install', (_, files, expected) => {
  expect(needsInstall(tempFolder({ 'package-lock.json': lock, ...files }))).toBe(expected);
});

test('a linked node_modules is never reinstalled', () => {
  const root = tempFolder({ 'package-lock.json': lock });
  symlinkSync(tempFolder(), path.join(root, 'node_modules'), 'junction');
  expect(needsInstall(root)).toBe(false);
});

test('the lockfile names no registry, so it installs from any', () => {
  expect(readFileSync(path.join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});

async function bundleWith(config: string | Buffer) {
  const root = tempFolder({
    'configs/dungeon.json': config,
    'main.js': "export { default } from './configs/dungeon.json';",
  });
  const options = { ssr: 'main.js', write: false };
  const { output }: any = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [lenientConfigs()],
    build: options,
  });
  return output[0].code;
}

test('the build takes a config with a BOM, comments and a trailing comma, and places a real fault', async () => {
  const saved = '\ufeff{ // tuned\r\n "rooms": 4321, }';
  expect(await bundleWith(saved)).toContain('4321');
  expect(await bundleWith(Buffer.from(saved, 'utf16le'))).toContain('4321');
  await expect(bundleWith('{\n"a": 1\n"b": 2 }')).rejects.toThrow('dungeon.json:3: CommaExpected');
});
