import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../support/folders';

// The project's own rules, less those that would have to compile it first.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: [tseslint.configs.disableTypeChecked] });

async function brokenRules(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

const LAYERS = '@typescript-eslint/no-restricted-imports';
const DIRECTION = 'import-x/no-restricted-paths';

test.each([
  ['src-main/core/x.ts', "import '../host/folders';", DIRECTION],
  ['src-main/core/x.ts', "import '../../src-shared/bridge';", DIRECTION],
  ['src-main/presentation/x.ts', "import '../packs';", DIRECTION],
  ['src-main/saves/x.ts', "export type { Log } from '../host/services';", DIRECTION],
  ['src-main/host/x.ts', "import '../steam/offline';", DIRECTION],
  ['src-main/cli/x.ts', "import '../desktop/placement';", DIRECTION],
  ['src-renderer/x.ts', "import '../src-main/core/foundation/result';", DIRECTION],
  ['src-shared/x.ts', "import '../src-renderer/api';", DIRECTION],
  ['src-main/host/folders.ts', "export { openGameHost } from '../cli/program';", 'import-x/no-cycle'],
  ['src-main/host/x.ts', "import 'electron';", 'no-restricted-imports'],
  ['tests/x.ts', "import 'electron-store';", 'no-restricted-imports'],
  ['src-main/desktop/x.ts', "import 'steamworks.js';", 'no-restricted-imports'],
  ['src-main/core/x.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['src-shared/x.ts', "import 'react';", 'no-restricted-imports'],
  ['src-main/core/x.ts', 'export const x = Date.now();', 'no-restricted-globals'],
  ['src-main/core/x.ts', 'export const x = Math.random();', 'no-restricted-properties'],
  ['src-main/core/x.ts', 'export const { sin } = Math;', 'no-restricted-properties'],
  ['src-main/core/x.ts', 'export const x = 1.1 ** 3;', 'no-restricted-syntax'],
  ['src-main/core/combat/x.ts', "import { step } from '../engine';", LAYERS],
  ['src-main/core/combat/x.ts', "import { HERO } from '../combatant/roster';", LAYERS],
  ['src-main/host/x.ts', "import { step } from '../core/engine/step';", LAYERS],
  ['src-main/host/x.ts', "import { roomOn } from '../core/places/dungeon/rooms';", LAYERS],
  [
    'src-renderer/X.tsx',
    'export function X(a: number): void { if (a) useState(); }',
    'react-hooks/rules-of-hooks',
  ],
  [
    'src-main/host/x.ts',
    '// eslint-disable-next-line\nexport let x: any;',
    '@typescript-eslint/no-explicit-any',
  ],
])('in %s, %s breaks %s', async (file, code, rule) => {
  expect(await brokenRules(file, code)).toContain(rule);
});

test('an import in the right direction breaks nothing', async () => {
  expect(await brokenRules('src-main/host/x.ts', "import 'node:fs';\nimport '../core/foundation';")).toEqual(
    [],
  );
});
