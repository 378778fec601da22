import { expect, test } from 'vitest';
import { gameArguments } from '../../src-main/desktop/arguments';

test("Chromium's switches and the app's path are not the game's arguments", () => {
  const argv = [
    'electron',
    '--inspect=0',
    '--remote-debugging-port=0',
    '/app',
    'play',
    '--no-open',
    '--no-sandbox',
  ];
  expect(gameArguments(argv, { isPackaged: false })).toEqual(['play', '--no-open']);
});

test('a packaged game keeps its first argument, and a misspelt option is still there to be refused', () => {
  const argv = ['dreadward', 'check', '--disable-gpu-sandbox', '--jsno'];
  expect(gameArguments(argv, { isPackaged: true })).toEqual(['check', '--jsno']);
});

test("a first -- is Electron's, and a later one the command's", () => {
  const command = ['explain', 'base:ossuary', '--json', '--', '-odd'];
  expect(gameArguments(['Dreadward.exe', '--', ...command], { isPackaged: true })).toEqual(command);
});
