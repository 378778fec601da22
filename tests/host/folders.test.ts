import path from 'node:path';
import { expect, test } from 'vitest';
import { resolveFolders } from '../../src-main/host/folders';

const game = path.resolve('game');

test("packs come from the shipped folder and the player's, and are installed into the player's", () => {
  const { mods, installedMods } = resolveFolders(game, { data: 'data' });
  expect(mods).toEqual([
    { path: path.join(game, 'mods'), origin: 'shipped' },
    { path: path.resolve('data', 'mods'), origin: 'user' },
  ]);
  expect(installedMods).toBe(path.resolve('data', 'mods'));
});

test('--mods takes the place of both', () => {
  const { mods, installedMods, data } = resolveFolders(game, { mods: ['a', 'b'] });
  expect(mods.map((folder) => folder.path)).toEqual([path.resolve('a'), path.resolve('b')]);
  expect(installedMods).toBe(path.resolve('b'));
  expect(path.basename(data)).toBe('Dreadward');
});
