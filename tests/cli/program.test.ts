import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { dreadward } from '../support/cli';
import { tempFolder, testServices } from '../support/services';

const COMMANDS = [
  'play',
  'check',
  'generate',
  'simulate',
  'explain',
  'mapstats',
  'new',
  'pack',
  'replay',
  'publish',
];

test.each(COMMANDS)('%s is listed, and has help that names the common options', async (command) => {
  expect((await dreadward('--help')).stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
  const { status, stdout } = await dreadward(command, '--help');
  expect(status).toBe(0);
  for (const text of [`dreadward ${command}`, '--data', '--mods', '--json']) expect(stdout).toContain(text);
});

test('with no command it plays, and --version does not', async () => {
  expect(await dreadward('--port', '0', '--no-open')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(await dreadward('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  [['chek'], 'Did you mean check?'],
  [['play', '--prot', '1'], 'Did you mean --port?'],
  [['play', '--port', '70000'], 'from 0 to 65535'],
  [['play', '--port', '1e3'], 'from 0 to 65535'],
  [['play', 'now'], 'too many arguments'],
  [['check', '--mods', 'no-such-folder'], 'no such folder'],
  [['check', '--data', ''], 'cannot be empty'],
  [['publish'], "missing required argument 'dir'"],
])('%j is a wrong call', async (args, reason) => {
  expect(await dreadward('--json', ...args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

test('--mods can be repeated', async () => {
  const folders = ['one', 'two'].map((id) =>
    tempFolder({ [`${id}/pack.json`]: { format: 1, id, name: id, version: '1.0.0' } }),
  );
  const { stdout } = await dreadward(
    'check',
    '--json',
    '--seeds',
    '1',
    ...folders.flatMap((folder) => ['--mods', folder]),
  );
  expect(JSON.parse(stdout).packs.map(({ id }: any) => id)).toEqual(['base', 'one', 'two']);
});

test('--mods-off is remembered, and keeps the other choices', async () => {
  const data = tempFolder({ 'settings.json': { packs: { disabled: ['a'] } } });
  await dreadward('--data', data, '--mods-off');
  expect(testServices({ data }).settings.get('packs')).toEqual({
    order: [],
    disabled: ['a'],
    enabled: [],
    options: {},
    modsOff: true,
  });
});
