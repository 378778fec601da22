import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { tool } from '../../scripts/setup/processes.js';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../support/folders';

const DIRECTION = 'direction';
const BARE = 'no-unlocalized-strings';

const FAULTS = [
  ['src-main/core/x.ts', "import '../host/folders';", DIRECTION],
  ['src-main/core/x.ts', "import '../../src-shared/bridge';", DIRECTION],
  ['src-main/presentation/x.ts', "import '../packs';", DIRECTION],
  ['src-main/saves/x.ts', "export type { Log } from '../host/services';", DIRECTION],
  ['src-main/host/x.ts', "import '../steam/offline';", DIRECTION],
  ['src-main/cli/x.ts', "import '../desktop/placement';", DIRECTION],
  ['src-renderer/x.ts', "import '../src-main/core/foundation/result';", DIRECTION],
  ['src-shared/x.ts', "import '../src-renderer/api';", DIRECTION],
  ['src-main/host/x.ts', "import './y';", 'no-cycle'],
  ['src-main/host/x.ts', "import 'electron';", 'no-restricted-imports'],
  ['tests/x.ts', "import 'electron-store';", 'no-restricted-imports'],
  ['src-main/desktop/x.ts', "import 'steamworks.js';", 'no-restricted-imports'],
  ['src-main/core/x.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['src-shared/x.ts', "import 'react';", 'no-restricted-imports'],
  ['src-renderer/x.ts', "export const x = 'Go on';", 'no-unlocalized-strings'],
  ['src-renderer/x.ts', 'export const x = `${y} is left out`;', 'no-unlocalized-strings'],
  ['src-renderer/X.tsx', 'export const x = <b>{y} gold</b>;', 'no-restricted-syntax'],
  ['src-renderer/X.tsx', "export const x = <b aria-label={y ? 'better' : y} />;", 'no-restricted-syntax'],
  ['src-main/core/x.ts', 'export const x = Date.now();', 'no-restricted-globals'],
  ['src-main/core/x.ts', 'export const x = Math.random();', 'no-restricted-properties'],
  ['src-main/core/x.ts', 'export const { sin } = Math;', 'no-restricted-properties'],
  ['src-main/core/x.ts', 'export const x = 1.1 ** 3;', 'no-restricted-syntax'],
  ['src-main/core/combat/x.ts', "import { step } from '../engine';", DIRECTION],
  ['src-main/core/combat/x.ts', "import { HERO } from '../combatant/roster';", DIRECTION],
  ['src-main/host/x.ts', "import { step } from '../core/engine/step';", DIRECTION],
  ['src-main/host/x.ts', "import { roomOn } from '../core/places/dungeon/rooms';", DIRECTION],
  ['src-renderer/X.tsx', 'export function X(a: number): void { if (a) useState(); }', 'rules-of-hooks'],
  ['src-main/host/x.ts', 'export let x: any;', 'no-explicit-any'],
  ['src-main/presentation/x.ts', "export const x = { label: 'Flee' };", BARE],
  ['src-main/host/x.ts', 'export const x = `${String(1)} gold`;', 'no-restricted-syntax'],
  ['src-main/presentation/x.ts', "export const x = { label: 'home' };", 'no-restricted-syntax'],
  ['src-main/core/x.ts', "export const x = refuse('NOT_HERE', 'There is no door.');", BARE],
];
const SOUND = [
  [
    'src-main/host/x.ts',
    "export const x = [t('Go on'), phrase('{n} gold', { n }), 'door/up', new Error('A bug')];",
  ],
  ['src-main/host/x.ts', "import 'node:fs';\nimport '../core/foundation';"],
  ['src-main/core/combat/x.ts', "export type { Step } from '../engine';"],
];

/** Lints each sample as a file of its own, in one run of the project's rules. Gives the rules that each breaks. */
function lint(samples: string[][]) {
  const folder = makeTempFolder();
  const files = samples.map(([file], index) => file.replace('.ts', `${index}.ts`));
  const cycle = files[samples.findIndex(([, , rule]) => rule === 'no-cycle')];
  writeFiles(folder, {
    ...Object.fromEntries(files.map((file, index) => [file, samples[index][1]])),
    'src-main/host/y.ts': `import './${path.basename(cycle)}';`,
    'config.mjs': `export { default } from '${pathToFileURL(path.join(ROOT, 'oxlint.config.js'))}';`,
  });
  const [node, oxlint] = tool('oxlint');
  const { stdout } = spawnSync(node, [oxlint, '-c', 'config.mjs', '-f', 'json'], {
    cwd: folder,
    encoding: 'utf8',
  });
  removeFolder(folder);
  const { diagnostics } = JSON.parse(stdout);
  return files.map((file) =>
    diagnostics.filter(({ filename }) => filename === file).map(({ code }) => /\((.*)\)/.exec(code)![1]),
  );
}

const broken = lint([...FAULTS, ...SOUND]);

test.each(FAULTS.map((fault, index) => [...fault, broken[index]]))(
  'in %s, %s breaks %s',
  (_, __, rule, rules) => {
    expect(rules).toContain(rule);
  },
);

test('sound code breaks nothing', () => {
  expect(broken.slice(FAULTS.length)).toEqual(SOUND.map(() => []));
});

test('no comment switches a rule off', () => {
  const silenced = ['src-main', 'src-renderer', 'src-shared', 'scripts', 'tests']
    .flatMap((folder) => readdirSync(path.join(ROOT, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && /\.c?[jt]sx?$/.test(entry.name))
    .map(({ parentPath, name }) => path.join(parentPath, name))
    .filter((file) => /(es|ox)lint-disabl/.test(readFileSync(file, 'utf8')));
  expect(silenced).toEqual([]);
});
